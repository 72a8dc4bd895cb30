"""Reviews a game in small steps, so that the work can be paused between any two.

It outlines the whole graph, examines the game in chunks from its end backwards, and then takes a second, deeper look
at the worst inaccuracies. So if time runs short, it is the opening of a long game that is left as an outline.
"""

from collections import deque
from typing import Literal

from ..bots.captain import QUICK
from ..bots.search.turn_search import chances
from ..engine import CHANCE, Game
from .hints import THOROUGH
from .inaccuracies import expected_chances, find_inaccuracy
from .results import Review
from .summary import Findings, summarize, worst

OUTLINE = 120  # positions
CHUNK = 20  # positions
MAX_CHUNKS = 60  # bounds a review's size
SECOND_LOOKS = 12  # for each seat; small ones too, or a pirate would be charged for following a hint
FIRST_PASS_SECONDS, ALL_SECONDS = 11.0, 16.0

Task = Literal["chances", "throw", "look", "chunk_done", "second_look"]
_FIRST_PASS = FIRST_PASS_SECONDS / ALL_SECONDS  # of the progress


class Reviewer:
    def __init__(self, game: Game) -> None:
        self._actions = game.history
        self._opening = Game(game.island, game.players, game.rules)
        self._game = self._opening.copy()
        self._findings = Findings(start=len(self._actions))
        self._confirmed: list[int] | None = None
        """The positions of the inaccuracies that a second look confirmed. None during the first pass."""

        by_position = self._list_tasks()
        outline = [*by_position[:: len(by_position) // OUTLINE + 1], by_position[-1]]
        self._queue: deque[tuple[int, Task]] = deque((tasks[0][0], "chances") for tasks in outline)
        self._outline_tasks = len(self._queue)
        for end in range(len(by_position), 0, -CHUNK)[:MAX_CHUNKS]:
            chunk = [task for tasks in by_position[max(0, end - CHUNK) : end] for task in tasks]
            self._queue += [*chunk, (chunk[0][0], "chunk_done")]
        self._queued = len(self._queue)
        self.progress = 0.0
        """From 0 to 1."""

    @property
    def done(self) -> bool:
        return not self._queue

    def step(self, seconds: float = 0) -> None:
        """`seconds` is how long the review has taken so far."""
        self._do(*self._queue.popleft())
        taken = self._queued - len(self._queue)
        if self._confirmed is None:
            share = _FIRST_PASS * taken / self._queued
            if not self._queue or (seconds > FIRST_PASS_SECONDS and taken >= self._outline_tasks):
                self._queue_second_looks()
        else:
            share = _FIRST_PASS + (1 - _FIRST_PASS) * taken / self._queued
            if seconds > ALL_SECONDS:
                self._queue.clear()
        self.progress = 1 if self.done else max(self.progress, share, min(seconds / ALL_SECONDS, 0.99))

    def review(self) -> Review:
        """Once it is done."""
        return summarize(self._findings, [self._findings.inaccuracies[position] for position in self._confirmed or ()])

    def _do(self, position: int, task: Task) -> None:
        findings = self._findings
        if task == "chunk_done":
            findings.start = position
        elif task == "chances":
            findings.chances[position] = findings.chances.get(position) or chances(self._game_at(position))
        elif task == "throw":
            findings.expected[position + 1] = expected_chances(self._game_at(position))
        else:
            work = QUICK if task == "look" else THOROUGH
            if found := find_inaccuracy(self._game_at(position), self._actions[position], work):
                findings.inaccuracies[position] = found
                if self._confirmed is not None:
                    self._confirmed.append(position)
            else:
                findings.inaccuracies.pop(position, None)

    def _game_at(self, position: int) -> Game:
        if position < len(self._game.history):
            self._game = self._opening.copy()
        for action in self._actions[len(self._game.history) : position]:
            self._game.play(action)
        return self._game

    def _list_tasks(self) -> list[list[tuple[int, Task]]]:
        """What there is to do at each position that is not in mid-throw, from the burial on."""
        game = self._opening.copy()
        by_position: list[list[tuple[int, Task]]] = []
        for position, action in enumerate(self._actions, 1):
            game.play(action)
            if position == len(self._actions):
                by_position.append([(position, "chances")])
            elif game.to_act == CHANCE:
                by_position[-1].append((position, "throw"))
            else:
                by_position.append([(position, "chances")])
                if len(game.legal_actions()) > 1:
                    by_position[-1].append((position, "look"))
        return by_position

    def _queue_second_looks(self) -> None:
        self._findings.drop_before_start()
        doubtful = worst(self._findings.inaccuracies.values(), SECOND_LOOKS)
        self._queue = deque((each.position, "second_look") for each in sorted(doubtful, key=lambda each: -each.loss))
        self._queued, self._confirmed = len(self._queue), []
