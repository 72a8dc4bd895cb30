"""Detects that a bot has changed his view, the game or the island. This is a check, not a sandbox."""

from copy import deepcopy
from dataclasses import astuple
from functools import lru_cache

from ..engine import Game, Island, View
from ..engine.analysis import known_state


class TamperCheck:
    """Made before a choice, and asked after it."""

    def __init__(self, game: Game, view: View) -> None:
        self._game, self._view, self._seat = game, view, view.seat
        self._before = _contents(view)
        self._island = _island_copy(game.island)

    def changed(self) -> str | None:
        """What has been changed, if anything."""
        if not self._island.matches(self._game.island):
            return "the island"
        if _contents(self._view) != self._before:
            return "his view"
        return "the game" if _contents(self._game.view(self._seat)) != self._before else None


def _contents(view: View) -> object:
    return view.seat, known_state(view), astuple(view.rules), view.history, view.legal_actions()


class _IslandCopy:
    """An island before any bot has seen it. It is made once, since all games in a process share the island."""

    def __init__(self, island: Island) -> None:
        public = {name: getattr(island, name) for name in dir(island) if not name.startswith("_")}  # compiled: no vars
        self._parts = deepcopy({name: part for name, part in public.items() if not callable(part)})
        self._cells = sorted(island.land | island.water)
        self._lines = [dict(island.lines_from(cell)) for cell in self._cells]

    def matches(self, island: Island) -> bool:
        same = all(getattr(island, name, None) == part for name, part in self._parts.items())
        return same and self._lines == list(map(island.lines_from, self._cells))


_island_copy = lru_cache(maxsize=32)(_IslandCopy)
