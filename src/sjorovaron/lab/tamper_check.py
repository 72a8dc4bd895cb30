"""Shows whether a bot has changed what he was only meant to look at. It is a check, and no sandbox."""

from copy import deepcopy
from dataclasses import astuple
from functools import lru_cache

from ..engine import Game, Island, View
from ..engine.analysis import known_state


class Seal:
    """Set before a choice, and looked at after it."""

    def __init__(self, game: Game, view: View) -> None:
        self._game, self._view, self._seat = game, view, view.seat
        self._reading = _read(view)
        self._survey = _survey(game.island)

    def broken(self) -> str | None:
        """What has been changed, if anything."""
        if not self._survey.agrees_with(self._game.island):
            return "the island"
        if _read(self._view) != self._reading:
            return "his view"
        return "the game" if _read(self._game.view(self._seat)) != self._reading else None


def _read(view: View) -> object:
    return view.seat, known_state(view), astuple(view.rules), view.history, view.legal_actions()


class _Survey:
    """An island as it was before any bot had seen it. All games in a process share the island itself."""

    def __init__(self, island: Island) -> None:
        self._parts = deepcopy({name: part for name, part in vars(island).items() if not name.startswith("_")})
        self._cells = sorted(island.land | island.water)
        self._lines = [dict(island.lines_from(cell)) for cell in self._cells]

    def agrees_with(self, island: Island) -> bool:
        return self._parts.items() <= vars(island).items() and self._lines == list(map(island.lines_from, self._cells))


_survey = lru_cache(maxsize=32)(_Survey)
