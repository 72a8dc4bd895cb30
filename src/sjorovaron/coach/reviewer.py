"""Reviews a game in small steps, so that the work can be paused between any two.

It outlines the whole graph, examines the game in chunks from its end backwards, and then takes a second, deeper look
at the worst inaccuracies. So if time runs short, it is the opening of a long game that is left as an outline.
"""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from ..bots.evaluation.encoding import levels_of
from ..engine import CHANCE, Game
from ..engine.actions import WALK
from ..engine.analysis import whole_state
from ..engine.events import GameEnded, TurnBegan
from .accounts import accounts_of
from .chances import chances_in_turns
from .inaccuracies import Throw, confirm, find_inaccuracy, weigh_throw
from .noise import noise_in
from .results import Graph, Review
from .summary import Findings, mistakes_of, steadied, turning_points, worst

OUTLINE = 60  # turns
CHUNK = 6  # turns, which are searched together
MAX_CHUNKS = 100  # bounds a review's size
SECOND_LOOKS = 5  # for each seat
SLIGHT = 0.03  # a throw that changes no chance by this much is not worth weighing
FIRST_PASS_SECONDS, ALL_SECONDS = 30.0, 40.0

Task = Literal["outline", "chances", "throw", "look", "chunk_done", "second_look"]
_FIRST_PASS = FIRST_PASS_SECONDS / ALL_SECONDS  # of the progress


class Reviewer:
    def __init__(self, game: Game, bots: Sequence[str | None] = ()) -> None:
        """`bots` has each seat's bot, or None for a person. A deckhand's chance is not a captain's."""
        self._actions, self._levels = game.history, levels_of(bots or [None] * game.players)
        self._opening = Game(game.island, game.players, game.rules)
        self._game = self._opening.copy()
        self._findings = Findings(start=len(self._actions))
        self._before_throws: dict[int, list[float]] = {}
        self._first_pass = True

        turns = self._list_tasks()
        self._turns = [*turns]  # where each begins
        self._outline = sorted({*self._turns[:: len(turns) // OUTLINE + 1], self._turns[-1]})
        self._queue: deque[tuple[int, Task]] = deque((position, "outline") for position in self._outline[::CHUNK])
        self._outline_tasks = len(self._queue)
        for first in range(0, len(turns), CHUNK)[::-1][:MAX_CHUNKS]:
            chunk = self._turns[first : first + CHUNK]
            tasks = [task for turn in chunk for task in turns[turn]]
            self._queue += [(chunk[0], "chances"), *tasks, (chunk[0], "chunk_done")]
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

    def so_far(self) -> Graph | None:
        """What there is to show meanwhile, once the game is outlined."""
        if self._outline[-1] not in self._findings.chances:
            return None
        graph = steadied(self._findings)
        return Graph(list(graph), list(graph.values()))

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
        elif task in ("outline", "chances"):
            turns = self._outline if task == "outline" else self._turns
            self._search(turns[turns.index(position) :][:CHUNK])
        elif task == "throw":
            self._weigh(position)
        elif task == "look":
            # Only a choice that shows in the graph can be called a mistake, and the others need no look.
            if self._fell(position) and (found := find_inaccuracy(self._game_at(position), self._actions[position])):
                findings.inaccuracies[position] = found
        elif mistake := confirm(self._game_at(position), self._actions[position], findings.inaccuracies[position]):
            findings.mistakes[position] = mistake

    def _search(self, turns: list[int]) -> None:
        """Finds the chances at every position of the turns that begin here."""
        findings = self._findings
        if not (turns := [turn for turn in turns if turn not in findings.chances]):
            return
        games = [(self._game_at(turn).copy(), self._actions[turn:]) for turn in turns]
        for turn, (game, _), rows in zip(turns, games, chances_in_turns(games, self._levels), strict=True):
            for position, row in enumerate(rows, turn):
                if position > turn:
                    game.play(self._actions[position - 1])
                if game.to_act == CHANCE and position < len(self._actions):
                    self._before_throws[position] = row
                else:
                    findings.chances[position], findings.noise[position] = row, noise_in(whole_state(game))

    def _weigh(self, position: int) -> None:
        """The throw that is due here."""
        findings, game = self._findings, self._game_at(position)
        steps = zip(findings.chances[position - 1], findings.chances[position + 1], strict=True)
        if self._actions[position - 1] == WALK:  # the turn goes on, so the search has the average already
            findings.throws[position + 1] = Throw(self._before_throws[position], 1 / len(game.legal_actions()))
        elif position - 1 in findings.inaccuracies or any(abs(now - then) >= SLIGHT for then, now in steps):
            findings.throws[position + 1] = weigh_throw(game, self._actions[position], self._levels)

    def _fell(self, position: int) -> bool:
        """Whether the choice here lowered his chance, by enough that it may have been a mistake."""
        findings, seat = self._findings, whole_state(self._game_at(position)).turn
        after = self._before_throws.get(position + 1) or findings.chances[position + 1]
        return findings.chances[position][seat] - after[seat] >= findings.noise[position] / 2

    def _game_at(self, position: int) -> Game:
        if position < len(self._game.history):
            self._game = self._opening.copy()
        for action in self._actions[len(self._game.history) : position]:
            self._game.play(action)
        return self._game

    def _list_tasks(self) -> dict[int, list[tuple[int, Task]]]:
        """What there is to examine in each turn, by where it begins. The set-up is the first, and the end the last."""
        game, tasks = self._opening.copy(), list[tuple[int, Task]]()
        turns = {1: tasks}
        for position, action in enumerate(self._actions, 1):
            if any(isinstance(event, TurnBegan | GameEnded) for event in game.play(action)):
                turns[position] = tasks = []
            if position == len(self._actions):
                break
            if game.to_act == CHANCE:
                tasks.append((position, "throw"))
            # A choice of boat cannot be played on for a second look, so it is never judged.
            elif len(legal := game.legal_actions()) > 1 and legal[0].verb != "boat":
                tasks.append((position, "look"))
        return turns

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
