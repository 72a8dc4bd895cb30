"""Goes through a game in small steps, so that the work can be put down between any two.

The work follows from the game's length alone, so a game gets the same review on any server.
"""

from collections import deque
from typing import Literal

from ..bots.captain import QUICK
from ..bots.foresight import chances
from ..engine import CHANCE, Game
from .hints import THOROUGH
from .judging import Slip, judge
from .review import MISTAKE, MISTAKES, Review, draw_up, worst

CLOSE_POSITIONS = 500
"""The graph has so many of the last positions."""
FAR_POSITIONS = 200
"""And at most so many more, evenly spread over the rest."""
JUDGED_CHOICES = 600
"""So many of the last choices are judged."""
SECOND_LOOKS = MISTAKES + 1  # for each seat

Task = Literal["chances", "look", "second_look"]
_FIRST_PASS = 0.6  # of the progress


class Reviewer:
    def __init__(self, game: Game) -> None:
        self._actions = game.history
        self._opening = Game(game.island, game.players, game.rules)
        self._game = self._opening.copy()
        self._chances: dict[int, list[float]] = {}
        self._slips: dict[int, Slip] = {}
        self._doubted: list[int] | None = None
        """The positions that get a second look, once the first pass is over."""

        rests, choices = self._survey()
        far, judged = rests[:-CLOSE_POSITIONS], choices[-JUDGED_CHOICES:]
        self._judged_from = judged[0] if len(judged) < len(choices) else 0
        plan: list[tuple[int, Task]] = []
        plan += [(at, "chances") for at in far[:: len(far) // FAR_POSITIONS + 1] + rests[-CLOSE_POSITIONS:]]
        plan += [(at, "look") for at in judged]
        self._plan = deque(sorted(plan))
        self._planned = len(plan)

    @property
    def done(self) -> bool:
        return not self._plan

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        share = 1 - len(self._plan) / self._planned if self._plan else 1
        return share * _FIRST_PASS if self._doubted is None else _FIRST_PASS + share * (1 - _FIRST_PASS)

    def step(self) -> None:
        position, task = self._plan.popleft()
        for action in self._actions[len(self._game.history) : position]:
            self._game.play(action)
        if task == "chances":
            self._chances[position] = chances(self._game)
        elif slip := judge(self._game, self._actions[position], QUICK if task == "look" else THOROUGH):
            self._slips[position] = slip
        else:
            self._slips.pop(position, None)
        if not self._plan and self._doubted is None:
            self._plan_second_looks()

    def review(self) -> Review:
        """Once it is done."""
        confirmed = [self._slips[position] for position in self._doubted or () if position in self._slips]
        return draw_up(self._chances, list(self._slips.values()), confirmed, self._judged_from)

    def _survey(self) -> tuple[list[int], list[int]]:
        """The positions that are not between a call and its throw, and those where somebody had a choice."""
        game, rests, choices = self._opening.copy(), [], []
        for position, action in enumerate(self._actions):
            if game.to_act != CHANCE:
                rests.append(position)
                choices += [position] * (len(game.legal_actions()) > 1)
            game.play(action)
        return [*rests, len(self._actions)], choices

    def _plan_second_looks(self) -> None:
        doubtful = (slip for slip in self._slips.values() if slip.loss >= MISTAKE)
        self._doubted = [slip.position for slip in worst(doubtful, SECOND_LOOKS)]
        self._plan.extend((position, "second_look") for position in self._doubted)
        self._planned, self._game = len(self._plan), self._opening.copy()
