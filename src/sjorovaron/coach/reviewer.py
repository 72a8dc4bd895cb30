"""Reviews a game in small steps, so that the work can be paused between any two.

It outlines the whole graph, examines the game in chunks from its end backwards, and then takes a second, deeper look
at the worst inaccuracies. So if time runs short, it is the opening of a long game that is left as an outline.
"""

from collections import deque
from typing import Literal

from ..bots.search.turn_search import chances
from ..engine import CHANCE, Game
from ..engine.analysis import whole_state
from .accounts import accounts_of
from .inaccuracies import confirm, find_inaccuracy, weigh_throw
from .noise import noise_in
from .results import Review
from .summary import Findings, mistakes_of, steadied, turning_points, worst

OUTLINE = 120  # positions
CHUNK = 20  # positions
MAX_CHUNKS = 60  # bounds a review's size
SECOND_LOOKS = 6  # for each seat
SLIGHT = 0.03  # a throw that changes no chance by this much is not worth weighing
FIRST_PASS_SECONDS, ALL_SECONDS = 11.0, 16.0

Task = Literal["chances", "throw", "look", "chunk_done", "second_look"]
_FIRST_PASS = FIRST_PASS_SECONDS / ALL_SECONDS  # of the progress


class Reviewer:
    def __init__(self, game: Game) -> None:
        self._actions = game.history
        self._opening = Game(game.island, game.players, game.rules)
        self._game = self._opening.copy()
        self._findings = Findings(start=len(self._actions))
        self._first_pass = True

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
        if self._first_pass:
            share = _FIRST_PASS * taken / self._queued
            if not self._queue or (seconds > FIRST_PASS_SECONDS and taken >= self._outline_tasks):
                self._queue_second_looks()
        else:
            share = _FIRST_PASS + (1 - _FIRST_PASS) * taken / self._queued
            if seconds > ALL_SECONDS:
                self._leave_unfinished()
        self.progress = 1 if self.done else max(self.progress, share, min(seconds / ALL_SECONDS, 0.99))

    def review(self) -> Review:
        """Once it is done."""
        findings = self._findings
        graph, mistakes = steadied(findings), mistakes_of(findings)
        return Review(
            positions=list(graph),
            chances=list(graph.values()),
            turning_points=turning_points(findings, graph),
            mistakes=mistakes,
            accounts=accounts_of(self._game_at(len(self._actions)), mistakes),
            start=findings.start,
        )

    def _do(self, position: int, task: Task) -> None:
        findings = self._findings
        if task == "chunk_done":
            findings.start = position
        elif task == "chances":
            self._look_at(self._game_at(position))
        elif task == "throw":
            (after := self._game_at(position).copy()).play(self._actions[position])
            steps = zip(findings.chances[position - 1], self._look_at(after), strict=True)
            if position - 1 in findings.inaccuracies or any(abs(now - then) >= SLIGHT for then, now in steps):
                findings.throws[position + 1] = weigh_throw(self._game_at(position), self._actions[position])
        elif task == "look":
            if found := find_inaccuracy(self._game_at(position), self._actions[position]):
                findings.inaccuracies[position] = found
        elif mistake := confirm(self._game_at(position), self._actions[position], findings.inaccuracies[position]):
            findings.mistakes[position] = mistake

    def _look_at(self, game: Game) -> list[float]:
        findings, position = self._findings, len(game.history)
        if position not in findings.chances:
            findings.chances[position], findings.noise[position] = chances(game), noise_in(whole_state(game))
        return findings.chances[position]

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
                # A choice of boat cannot be played on for a second look, so it is never judged.
                if len(legal := game.legal_actions()) > 1 and legal[0].verb != "boat":
                    by_position[-1].append((position, "look"))
        return by_position

    def _queue_second_looks(self) -> None:
        """From the end backwards, as the first pass."""
        doubtful = worst(self._findings.doubtful(), SECOND_LOOKS)
        self._queue = deque((each.position, "second_look") for each in reversed(doubtful))
        self._queued, self._first_pass = len(self._queue), False

    def _leave_unfinished(self) -> None:
        """The game has been judged only from after the last choice that got no second look."""
        if self._queue:
            self._findings.start = self._queue[0][0] + 1
        self._queue.clear()
