"""A game's stored list of entries, played up to some point. An entry is an action, or an undo."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...engine import CHANCE, Action, Event, Game
from ..errors import Refused
from ..undo import UNDO, may_be_undone


@dataclass(frozen=True)
class ActionLog:
    """Never changes, and nor does its game, so it may be read from any thread."""

    game: Game
    version: int = 0
    """How many entries there have been."""
    throws: int = 0
    undo_to: "ActionLog | None" = None

    @cached_property
    def snapshot(self) -> dict[str, Any]:
        """The game's. All who ask share it, so nobody may change it."""
        return self.game.snapshot()

    def append(self, entry: Action | str) -> tuple["ActionLog", list[Event]]:
        if entry == UNDO:
            if self.undo_to is None:
                raise Refused("nothing_to_undo")
            return replace(self.undo_to, version=self.version + 1), []
        game = self.game.copy()
        events = game.play(entry)
        undo_to = self if may_be_undone(self.game, game, events) else None
        return ActionLog(game, self.version + 1, self.throws + (self.game.to_act == CHANCE), undo_to), events

    def after(self, entries: Iterable[str]) -> "ActionLog":
        log = self
        for entry in entries:
            log, _ = log.append(entry)
        return log
