"""Starts the server, for `sjorovaron` and `sjorovaron serve`."""

import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..engine import Island, IslandError
from ..engine.island import BUILT_IN
from ..server import serving
from ..server.app import create_app
from .stored import open_storage
from .terminal import Failure, printable


def host(host: str, ports: Sequence[int], database: str | None, files: Sequence[Path], *, browser: bool) -> None:
    """Takes the first free one of `ports`, and runs until it is stopped."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    islands = _islands(files)
    with _listen(host, ports) as listener, open_storage(database) as storage:
        address = serving.address(host, listener.getsockname()[1])
        print(f"Sjörövarön is at {address}  Stop it with Ctrl+C; every game is saved.")
        if browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            serving.server(create_app(storage, islands)).run([listener])


def _islands(files: Sequence[Path]) -> dict[str, Island]:
    """By name. A user's own come first, since he has asked for them."""
    islands: dict[str, Island] = {}
    for file in files:
        try:
            island = Island.load(file)
            island.check()
        except IslandError as error:
            first, *others = error.faults
            more = f" (and {len(others)} more; 'sjorovaron island check' lists them)" if others else ""
            raise Failure(printable(f"{file}: {first}{more}")) from error
        name, number = file.stem, 1
        while name in islands or name in BUILT_IN:
            number += 1
            name = f"{file.stem}-{number}"
        islands[name] = island
    return islands | {name: Island.load(name) for name in BUILT_IN}


def _listen(host: str, ports: Sequence[int]) -> socket.socket:
    for port in ports:
        try:
            listener = serving.listen(host, port)
        except serving.CannotListen as error:
            if port == ports[-1] or not isinstance(error, serving.PortTaken):
                raise Failure(str(error)) from error
        else:
            break
    if port != ports[0]:
        print(
            f"Port {ports[0]} is taken, so this is port {port}. If Sjörövarön is already running, "
            f"your unfinished games are at {serving.address(host, ports[0])}"
        )
    return listener


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser on top of our output."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
