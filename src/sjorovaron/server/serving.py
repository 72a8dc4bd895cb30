"""Takes a port, and runs the server on it."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from .guards import MAX_BODY


class CannotListen(Exception):
    """The message is one line, and names the cause."""


class PortTaken(CannotListen):
    pass


def listen(host: str, port: int) -> socket.socket:
    """Connections queue up from now on, so a browser may be sent here before the server runs."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, socket.AF_INET6 if ":" in host else socket.AF_INET)[0]
        listener = socket.create_server(address, family=family)
    except UnicodeError as error:
        raise CannotListen(f"cannot listen on {host!r}: that is no host name") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(f"port {port} on {host} is taken by another program; choose one with --port") from error
        raise CannotListen(f"cannot listen on {host} port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(host: str, port: int) -> str:
    """What to type into a browser on this machine."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # a game's address is its secret
        ws="websockets-sansio",
        ws_max_size=MAX_BODY,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
