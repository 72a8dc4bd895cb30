"""Run by Pyodide while a site is built. It plays a little, to find the modules that a game needs, and compiles them.

A page then fetches only those before the first move, and has no source to compile when it starts.
"""

import asyncio
import json
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..local.host import LocalHost


class _Memory:
    """In place of the browser."""

    def __init__(self, island: object) -> None:
        self.island = island
        seats = [{"pirate": "hook", "name": "Åsa"}, {"bot": "deckhand"}, {"bot": "mate"}]
        wanted = {"island": "skerry", "seats": seats}
        self.games: dict[str, Any] = {"game": {"format": 1, "island": "skerry", "wanted": wanted}}
        self.reports: asyncio.Queue[Any] = asyncio.Queue()

    async def read(self, store: str, key: str) -> str:
        return json.dumps(self.island if store == "islands" else self.games.get(key))

    async def write(self, game: str, follows: int) -> bool:
        self.games[json.loads(game)["id"]] = json.loads(game)
        return True

    def tell(self, message: str) -> None:
        self.reports.put_nowait(json.loads(message)["report"])


async def rehearse(library: Path, at_the_start: list[str]) -> str:
    """Compiles in place. Returns, as JSON, the files that Pyodide starts with, and those that a game needs."""
    await _play(json.loads(Path(__file__).with_name("island.json").read_bytes()))
    needed = _files_of(at_the_start, library), _files_of(sys.modules, library)
    import py_compile

    import charset_normalizer  # noqa: F401

    from ..coach import hints, reviewer  # noqa: F401

    for name in _files_of(sys.modules, library):
        if (source := library / name).suffix == ".py":
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH  # so that the same source gives the same bytes
            py_compile.compile(str(source), f"{source}c", name, doraise=True, optimize=2, invalidation_mode=unchecked)
            source.unlink()
    return json.dumps([[f"{name}c" if name.endswith(".py") else name for name in part] for part in needed])


async def _play(island: object) -> None:
    browser: Any = _Memory(island)
    host = LocalHost(browser, "en")
    await host.follow("game", ["hook"])
    for _ in range(2):  # his boat and his first throw, which no die can keep him from
        while not (report := await browser.reports.get())["legal"]:
            pass
        await host.answer(json.dumps(["play", ["game", "hook", report["version"], "no such action"]]))
        await host.play("game", "hook", report["version"], report["legal"][0])
    await host.answer(json.dumps(["command", ["game", "hook", {"order": "no such order"}]]))
    await host.command("game", "hook", {"order": "end"})
    await host.file({"game": "game"})
    await host.rematch("game", "hook", None)
    try:
        await host.follow("no such game", [])
    except Exception:
        traceback.format_exc()  # or a fault could not even be shown


def _files_of(modules: Iterable[str], library: Path) -> list[str]:
    specs = (getattr(sys.modules[name], "__spec__", None) for name in [*modules])
    files = (spec.origin or "" for spec in specs if spec)  # the origin of what is built into Python is no file
    names = (file.removeprefix(f"{library}/").rpartition(".zip/")[2] for file in files)
    return sorted({name for name in names if (library / name).is_file() and "static_site" not in name})
