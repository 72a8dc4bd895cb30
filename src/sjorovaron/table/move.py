"""A move: an entry with all that follows by itself, worked out aside until it has been stored."""

from dataclasses import dataclass
from typing import Any

from ..engine import CHANCE, Action, Event
from ..engine.actions import CALLS
from .state.action_log import UNDO, ActionLog
from .state.seats import Setup


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """One action as everybody may see it."""

    version: int
    events: list[Event]
    state: dict[str, Any]


class Move:
    def __init__(self, setup: Setup, log: ActionLog | None = None) -> None:
        """Without a log, it is the game's first move."""
        self.setup = setup
        self.log = log or ActionLog(setup.new_game())
        self.played: list[str] = []
        self.steps: list[Step] = []

    def play(self, entry: Action | str) -> None:
        self.log, events = self.log.enter(entry)
        game = self.log.game
        self.played.append(UNDO if entry == UNDO else str(game.history[-1]))
        self.steps.append(Step(self.log.version, events, game.snapshot()))

    def settle(self) -> None:
        """Throws the dice and plays forced steps, until somebody has to choose or to call."""
        while (seat := self.log.game.to_act) is not None:
            if seat == CHANCE:
                self.play(self.setup.dice.throw(self.log.throws, self.log.game))
                continue
            first, *others = self.log.game.legal_actions()
            if others or first.verb in CALLS or not self.setup.seats[seat].auto:
                return
            self.play(first)
