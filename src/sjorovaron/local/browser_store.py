"""The store that a browser hands its tables: IndexedDB, by way of the worker's script."""

import json
import time

from ..engine import Island
from ..i18n import wording
from ..table.change import Change
from ..table.errors import Refused
from ..table.state import TableState
from ..table.store import Restored, restore
from . import stored_games
from .browser import Browser, or_refused
from .stored_games import StoredGame


class BrowserStore:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._islands: dict[str, Island] = {}

    async def add(self, opening: Change, listed: bool = True) -> None:
        """If another tab has just added the same game, that one stays."""
        await self._put(opening, opening.entries, listed)

    async def write(self, change: Change) -> bool:
        kept = await self._find(change.before.id)
        return kept is not None and await self._put(change, kept["actions"] + change.entries, bool(kept["summary"]))

    async def changes(self, id: str) -> int | None:
        kept = await self._find(id)
        return kept["changes"] if kept else None

    async def load(self, id: str, known: TableState | None = None) -> Restored:
        kept = await self.read(id)
        island = await self.island(kept["island"])
        return restore(lambda _, version, line: stored_games.to_stored(kept, island, version, line), id, known)

    async def delete(self, id: str) -> None:
        await or_refused(self._browser.delete(id))

    async def read(self, id: str) -> StoredGame:
        if (kept := await self._find(id)) is None:
            raise Refused("no_such_game")
        return kept

    async def with_replay(self, replay: str) -> str:
        kept: StoredGame | None = json.loads(await or_refused(self._browser.read("replays", replay)))
        if kept is None:
            raise Refused("no_such_game")
        return str(kept["id"])

    async def keep_island(self, digest: str) -> bool:
        """A game keeps its island and its picture, so that it outlasts a site that has dropped them."""
        return await or_refused(self._browser.keep(digest))

    async def island(self, digest: str) -> Island:
        if digest not in self._islands:
            if (kept := json.loads(await or_refused(self._browser.read("islands", digest)))) is None:
                raise Refused("damaged_game")
            self._islands[digest] = Island.from_dict(kept)
        return self._islands[digest]

    async def _find(self, id: str) -> StoredGame | None:
        kept: StoredGame | None = json.loads(await or_refused(self._browser.read("games", id)))
        if kept and kept["format"] > stored_games.FORMAT:
            raise Refused("damaged_game", wording("local.newer_game"))
        return kept

    async def _put(self, change: Change, entries: list[str], listed: bool) -> bool:
        game = json.dumps(stored_games.of_state(change.after, entries, time.time(), listed))
        return await or_refused(self._browser.write(game, change.before.changes))
