"""A game's stored list, played up to some point. An entry is an action, or an undo."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...engine import CHANCE, Action, Event, Game
from ...engine.events import LearnedSite, TurnBegan
from ..errors import Refused

UNDO = "undo"


@dataclass(frozen=True)
class ActionLog:
    """Never changes, and nor does its game, so it may be read from any thread."""

    game: Game
    version: int = 0
    """How many entries there have been."""
    throws: int = 0
    before: "ActionLog | None" = None
    """What an undo would go back to."""

    def enter(self, entry: Action | str) -> tuple["ActionLog", list[Event]]:
        if entry == UNDO:
            if self.before is None:
                raise Refused("nothing_to_undo")
            return replace(self.before, version=self.version + 1), []
        actor, game = self.game.to_act, self.game.copy()
        events = game.play(entry)
        # He must have had a choice, be in the same turn still, and have learnt nothing by it.
        revocable = (
            actor != CHANCE
            and game.to_act == actor
            and len(self.game.legal_actions()) > 1
            and not any(isinstance(event, TurnBegan | LearnedSite) for event in events)
        )
        return ActionLog(game, self.version + 1, self.throws + (actor == CHANCE), self if revocable else None), events

    def after(self, entries: Iterable[str]) -> "ActionLog":
        log = self
        for entry in entries:
            log, _ = log.enter(entry)
        return log

    def story(self) -> list[Event]:
        """Every event so far, without what has been undone."""
        replay = Game(self.game.island, self.game.players, self.game.rules)
        return [event for action in self.game.history for event in replay.play(action)]
