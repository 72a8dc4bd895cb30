"""Goes through a game in small steps, so that the work can be put down between any two.

He sketches the whole graph, goes through the game closely a stretch at a time from its end backwards, and then takes
a second look at the worst slips. So if time runs short, it is the opening of a long game that is left as a sketch.
"""

from collections import deque
from typing import Literal

from ..bots.captain import QUICK
from ..bots.foresight import chances
from ..engine import CHANCE, Game
from .hints import THOROUGH
from .judging import expected, judge
from .results import Review
from .review import Findings, draw_up, worst

SKETCH = 120  # positions
STRETCH = 20  # positions
MAX_STRETCHES = 60  # it bounds a review's size
SECOND_LOOKS = 12  # for each seat; small slips too, or he would be charged for following a hint
FIRST_PASS_SECONDS, ALL_SECONDS = 11.0, 16.0

Task = Literal["chances", "throw", "look", "stretch_done", "second_look"]
_FIRST_PASS = FIRST_PASS_SECONDS / ALL_SECONDS  # of the progress


class Reviewer:
    def __init__(self, game: Game) -> None:
        self._actions = game.history
        self._opening = Game(game.island, game.players, game.rules)
        self._game = self._opening.copy()
        self._findings = Findings(start=len(self._actions))
        self._confirmed: list[int] | None = None
        """The positions of the slips that have stood a second look. None during the first pass."""

        stops = self._survey()
        sketched = [*stops[:: len(stops) // SKETCH + 1], stops[-1]]
        self._plan: deque[tuple[int, Task]] = deque((tasks[0][0], "chances") for tasks in sketched)
        self._sketching = len(self._plan)
        for end in range(len(stops), 0, -STRETCH)[:MAX_STRETCHES]:
            stretch = [task for tasks in stops[max(0, end - STRETCH) : end] for task in tasks]
            self._plan += [*stretch, (stretch[0][0], "stretch_done")]
        self._planned = len(self._plan)
        self.progress = 0.0
        """From 0 to 1."""

    @property
    def done(self) -> bool:
        return not self._plan

    def step(self, seconds: float = 0) -> None:
        """`seconds` is how long the review has taken so far."""
        self._do(*self._plan.popleft())
        taken = self._planned - len(self._plan)
        if self._confirmed is None:
            share = _FIRST_PASS * taken / self._planned
            if not self._plan or (seconds > FIRST_PASS_SECONDS and taken >= self._sketching):
                self._plan_second_looks()
        else:
            share = _FIRST_PASS + (1 - _FIRST_PASS) * taken / self._planned
            if seconds > ALL_SECONDS:
                self._plan.clear()
        self.progress = 1 if self.done else max(self.progress, share, min(seconds / ALL_SECONDS, 0.99))

    def review(self) -> Review:
        """Once it is done."""
        return draw_up(self._findings, [self._findings.slips[position] for position in self._confirmed or ()])

    def _do(self, position: int, task: Task) -> None:
        findings = self._findings
        if task == "stretch_done":
            findings.start = position
        elif task == "chances":
            findings.chances[position] = findings.chances.get(position) or chances(self._game_at(position))
        elif task == "throw":
            findings.expected[position + 1] = expected(self._game_at(position))
        elif slip := judge(self._game_at(position), self._actions[position], QUICK if task == "look" else THOROUGH):
            findings.slips[position] = slip
            if self._confirmed is not None:
                self._confirmed.append(position)
        else:
            findings.slips.pop(position, None)

    def _game_at(self, position: int) -> Game:
        if position < len(self._game.history):
            self._game = self._opening.copy()
        for action in self._actions[len(self._game.history) : position]:
            self._game.play(action)
        return self._game

    def _survey(self) -> list[list[tuple[int, Task]]]:
        """What there is to do at each position that is not in mid-throw, from the burial on."""
        game = self._opening.copy()
        stops: list[list[tuple[int, Task]]] = []
        for position, action in enumerate(self._actions, 1):
            game.play(action)
            if position == len(self._actions):
                stops.append([(position, "chances")])
            elif game.to_act == CHANCE:
                stops[-1].append((position, "throw"))
            else:
                stops.append([(position, "chances")])
                if len(game.legal_actions()) > 1:
                    stops[-1].append((position, "look"))
        return stops

    def _plan_second_looks(self) -> None:
        self._findings.keep_to_the_start()
        doubtful = worst(self._findings.slips.values(), SECOND_LOOKS)
        self._plan = deque((slip.position, "second_look") for slip in sorted(doubtful, key=lambda slip: -slip.loss))
        self._planned, self._confirmed = len(self._plan), []
