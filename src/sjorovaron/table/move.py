"""A move: an action with all that follows by itself, worked out on a copy until it has been stored."""

from dataclasses import dataclass
from typing import Any

from ..engine import CHANCE, Action, Event, Game
from ..engine.actions import CALLS, OUTCOMES
from .seats import Setup
from .storage import Awaits


@dataclass(frozen=True)
class Step:
    """One action as everybody may see it."""

    version: int
    events: list[Event]
    state: dict[str, Any]


class Move:
    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup = setup
        self.game = game.copy()
        self.steps: list[Step] = []
        self.version = len(game.history)
        """The version that it answers."""
        self._throws = sum(action.verb in OUTCOMES for action in game.history)

    @property
    def played(self) -> list[str]:
        return [str(action) for action in self.game.history[self.version :]]

    @property
    def awaits(self) -> Awaits:
        seat = self.game.to_act
        if not isinstance(seat, int):
            return "nobody"
        return "bot" if self.setup.seats[seat].bot else "person"

    def play(self, action: Action | str) -> None:
        self._throws += self.game.to_act == CHANCE
        events = self.game.play(action)
        self.steps.append(Step(self.version + len(self.steps) + 1, events, self.game.snapshot()))

    def settle(self) -> None:
        """Throws the dice and plays forced steps, until somebody has to choose or to call."""
        while (seat := self.game.to_act) is not None:
            if seat == CHANCE:
                self.play(self.setup.dice.throw(self._throws, self.game))
                continue
            first, *others = self.game.legal_actions()
            if others or first.verb in CALLS or not self.setup.seats[seat].auto:
                return
            self.play(first)
