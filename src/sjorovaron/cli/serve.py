"""Starts the server, for `sjorovaron` and `sjorovaron serve`."""

import gc
import ipaddress
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

import segno

from ..bots import LEVELS, make_bot
from ..server import run_server
from ..server.app import create_app
from ..server.config import ServerConfig, read_public_url
from .games import checked_url, open_storage
from .offered_islands import offered_islands
from .terminal import Failure, printable

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Access:
    """The flags that say who can come in, and how."""

    host: str
    ports: Sequence[int]
    """The first free one is taken."""
    public_url: str | None
    trusted_proxies: Sequence[str]
    password: str | None = field(repr=False)
    limit_factor: float = 1
    push_services: Sequence[str] = ()


def run(
    access: Access,
    database: str | None,
    files: Sequence[Path],
    bots: Sequence[str],
    *,
    expire_days: int | None = None,
    browser: bool = False,
    qr_code: bool = False,
    log_games: bool = False,
) -> None:
    """Runs until it is stopped."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("sjorovaron").setLevel(logging.INFO if log_games else logging.WARNING)
    islands, public_url, proxies = (
        offered_islands(files),
        checked_url(access.public_url),
        _proxies(access.trusted_proxies),
    )
    own_bots, push_services = _own_bots(bots), _push_services(access.push_services)
    with _listen(access.host, access.ports) as listener, open_storage(database) as storage:
        bound, port = listener.getsockname()[:2]
        address, lan_urls = run_server.address(access.host, port), _lan_urls(bound, port)
        config = ServerConfig(
            public_url=public_url,
            lan_url=next(iter(lan_urls), None),
            beyond_loopback=not ipaddress.ip_address(bound).is_loopback,
            password=access.password or None,
            expiry=timedelta(days=expire_days) if expire_days else None,
            limit_factor=access.limit_factor,
            own_bots=own_bots,
            push_services=push_services,
        )
        server = run_server.server(create_app(storage, islands, config), proxies, access.limit_factor)
        _prepare_the_process()
        with suppress(KeyboardInterrupt):
            print(f"Sjörövarön is at {address}  Stop it with Ctrl+C; every game is saved.")
            if qr_code:
                _invite(config, lan_urls)
            if browser and _has_a_screen():
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.run([listener])
    logger.info("Stopped")


def _prepare_the_process() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # uvicorn passes it on once it has stopped cleanly
    # A move leaves no cycles behind, but at the usual settings the collector took a fifth of a busy server's time.
    gc.freeze()
    gc.set_threshold(50_000)
    if sys.platform != "win32":
        import resource

        # Each connection is an open file, and the usual allowance is 1,024 or less.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard if 0 < hard <= 2**20 else 10240), hard))


def _lan_urls(bound: str, port: int) -> list[str]:
    """The front page's addresses for other devices."""
    ip = ipaddress.ip_address(bound)
    hosts = run_server.lan_addresses() if ip.is_unspecified else [] if ip.is_loopback else [bound]
    return [run_server.address(each, port) for each in hosts]


def _invite(config: ServerConfig, lan_urls: Sequence[str]) -> None:
    if not (link := config.public_url or config.lan_url):
        print("This machine is on no network, so no other device can reach it. Connect it, and start again.")
        return
    print(f"\nOther devices open {link} or scan this:\n")
    # Where the terminal has no half blocks, it gets a larger code of coloured spaces.
    segno.make(link, micro=False).terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    if others := [address for address in lan_urls if address != link]:
        print(f"This machine is also at {', '.join(others)}")
    if config.beyond_loopback:
        print("If a firewall asks whether Python may accept connections, allow it on private networks.")


def _proxies(typed: Sequence[str]) -> list[str]:
    try:
        return [str(ipaddress.ip_network(each.strip(), strict=False)) for flag in typed for each in flag.split(",")]
    except ValueError as error:
        raise Failure(
            printable(f"--trusted-proxy takes an address or a network, such as 127.0.0.1: {error}")
        ) from error


def _push_services(typed: Sequence[str]) -> list[str]:
    """Their origins."""
    try:
        return ["/".join(read_public_url(each).split("/")[:3]) for flag in typed for each in flag.split(",")]
    except ValueError as error:
        raise Failure("--push-service takes a whole address, such as https://push.example.org") from error


def _own_bots(typed: Sequence[str]) -> dict[str, str]:
    """Each "module:Class", by the name that it is offered under: its class's."""
    if typed:
        sys.path.append(str(Path.cwd()))  # the workers get this path too
    bots: dict[str, str] = {}
    for bot in dict.fromkeys(typed):
        if ":" not in bot:
            raise Failure(printable(f"--bot takes module:Class, such as my_bot:Greedy, not {bot!r}"))
        try:
            make_bot(bot)
        except Exception as error:  # his module may raise anything
            cause = error if type(error) is ValueError else f"{type(error).__name__}: {error}"
            raise Failure(printable(f"--bot {bot}: {cause}")) from error
        stem = name = bot.partition(":")[2][:30]
        number = 1
        while name in bots or name.lower() in LEVELS:
            number += 1
            name = f"{stem}-{number}"
        bots[name] = bot
    return bots


def _listen(host: str, ports: Sequence[int]) -> socket.socket:
    taken = []
    for port in ports:
        try:
            listener = run_server.listen(host, port)
        except run_server.CannotListen as error:
            if port == ports[-1] or not isinstance(error, run_server.PortUnavailable):
                raise Failure(str(error)) from error
            if isinstance(error, run_server.PortTaken):
                taken.append(port)
        else:
            break
    if taken:
        print(
            f"Port {taken[0]} is taken, so this is port {port}. If Sjörövarön is already running, "
            f"your unfinished games are at {run_server.address(host, taken[0])}"
        )
    elif port != ports[0]:
        print(f"Port {ports[0]} is reserved by the system, so this is port {port}.")
    return listener


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser on top of our output."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
