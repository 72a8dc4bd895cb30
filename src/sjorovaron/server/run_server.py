"""Takes a port, and runs the server on it."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Sequence

import ifaddr
import uvicorn
from fastapi import FastAPI

from .live_socket import LiveSocket
from .security.connection_limits import limited_http
from .security.rate_limits import CONNECTIONS, MAX_BODY

# Interfaces of containers, virtual machines and tunnels, which no phone in the house can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v", "tun", "utun", "wg")


class CannotListen(Exception):
    """The message is one line, and names the cause."""


class PortUnavailable(CannotListen):
    """Another port may do."""


class PortTaken(PortUnavailable):
    pass


def listen(host: str, port: int) -> socket.socket:
    """Connections queue up from now on, so a browser may be sent here before the server runs."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, socket.AF_INET6 if ":" in host else socket.AF_INET)[0]
        if sys.platform != "linux":
            _refuse_overlap(family, str(address[0]), port)
        listener = socket.create_server(address, family=family, backlog=2048)
    except UnicodeError as error:
        raise CannotListen(f"cannot listen on {host!r}: that is no host name") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(f"port {port} on {host} is taken by another program; choose one with --port") from error
        if error.errno == errno.EACCES:  # Windows' 10013 is this too
            message = f"port {port} on {host} is reserved by the system; choose one with --port"
            raise PortUnavailable(message) from error
        raise CannotListen(f"cannot listen on {host} port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _refuse_overlap(family: socket.AddressFamily, ip: str, port: int) -> None:
    """macOS and Windows let one program have a port on every address while another has it on one of them.

    They refuse only the very same address, so each one that overlaps ours is tried.
    """
    every, loopback = ("::", "::1") if family == socket.AF_INET6 else ("0.0.0.0", "127.0.0.1")
    others = [every] if ip != every else [loopback, *(lan_addresses() if family == socket.AF_INET else [])]
    for other in others:
        with socket.socket(family) as trial:  # it does not listen, so no firewall asks about it
            # As `create_server` has them.
            if sys.platform != "win32":
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if family == socket.AF_INET6:
                trial.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
            try:
                trial.bind((other, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise


def address(host: str, port: int) -> str:
    """What to type into a browser on this machine."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_addresses() -> list[str]:
    """This machine's, from its interfaces alone. The likeliest to be the home network's comes first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.is_private, not str(ip).startswith("192.168."), ip)
        for adapter in ifaddr.get_adapters()
        for ip in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return [str(ip) for *_, ip in sorted(found)]


def server(app: FastAPI, trusted_proxies: Sequence[str] = (), limit_factor: float = 1) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop=f"{__package__}.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        log_level="warning",  # below that it names addresses, and a game's address is its secret
        access_log=False,
        server_header=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=list(trusted_proxies),
        http=limited_http(CONNECTIONS * limit_factor, trusted_proxies),
        ws=LiveSocket,
        ws_max_size=MAX_BODY,
        ws_per_message_deflate=False,  # it would take 300 KiB for each connection
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
