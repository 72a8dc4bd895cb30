"""The captain's search of one whole turn: every call, every throw, every stop and every shot.

A walk has up to 126 stops, and most differ in nothing but the cell. So the engine plays only one of each kind, and
every fork below it stands for all of them at once, a *lane* for each stop.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from ..engine import Action, Game, Island, analysis
from ..engine.actions import DIE
from ..engine.analysis import State, after, routes_for, whole_state
from ..engine.cells import Cell
from .judgement import network
from .judgement.measures import Floats
from .judgement.network import DAWDLING, NO_WINNER, Judgement
from .judgement.sketch import column_of, is_hunted, sketch
from .judgement.survey import survey_of
from .odds import PIPS

Suspects = Mapping[Cell, float]
"""How likely each site is."""

# What the search costs beside the positions that it judges, counted in such positions.
FORK_WORK, BATCH_WORK = 3, 50

SPITE = 0.05
"""What it is worth that nobody wins, against winning. A pirate would rather sink the raft than wave it off."""


class Branch(NamedTuple):
    action: Action
    fork: Fork
    lane: int | None = None
    """That of a `go`. After any other action he stays in his lane."""


@dataclass(slots=True)
class Fork:
    """A point in the turn. Without branches the turn is over."""

    seat: int = 0
    branches: list[Branch] = field(default_factory=list)
    odds: list[float] | None = None
    """Of the branches, if the dice choose."""
    chances: Floats = field(init=False)
    """A row for each lane, once it is judged."""

    def outcomes(self, lane: int = 0) -> Floats:
        """The chances after each branch."""
        return np.array([fork.chances[lane if own is None else own] for _, fork, own in self.branches])

    def best(self, lane: int) -> Branch:
        seat = self.seat
        worths = [  # as `worth`, which is slow for one row
            fork.chances.item(own or lane, seat) + SPITE * fork.chances.item(own or lane, NO_WINNER)
            for _, fork, own in self.branches
        ]
        return self.branches[worths.index(max(worths))]

    def next_branch(self, lane: int, dice: Random) -> Branch:
        """By a throw if the dice choose, and otherwise the best."""
        return dice.choices(self.branches, self.odds)[0] if self.odds else self.best(lane)


class Foresight:
    """Grows the turns of any number of positions, on one island and with as many seats, and judges them together."""

    def __init__(self, island: Island, judgement: Judgement | None = None) -> None:
        self._survey, self._judgement = survey_of(island), judgement or network.fitted()
        self.work = 0
        self._clear()

    def _clear(self) -> None:
        self._sketches: list[list[int]] = []
        self._columns: list[int] = []
        self._counts: list[int] = []
        self._cells: list[int] = []
        self._ends: list[tuple[Fork, int, int, list[float]]] = []
        self._forks: list[Fork] = []

    def grow(self, state: State, suspects: Suspects) -> Fork:
        """The rest of this turn, or of the set-up. The state is left as it is."""
        self._suspects = suspects
        return self._fork(state, state.turn, ())

    def judge(self) -> None:
        """Gives every fork that has been grown its chances. Each pirate is taken to do what is best for himself."""
        if self._ends:
            rows = np.repeat(np.array(self._sketches), self._counts, axis=0)
            rows[np.arange(len(rows)), np.repeat(self._columns, self._counts)] = self._cells
            judged = self._judgement.chances(self._survey, rows)
            for fork, start, lanes, odds in self._ends:
                by_site = judged[start : start + lanes * len(odds)]
                fork.chances = by_site if len(odds) == 1 else _expected(odds, by_site, lanes)
        for fork in self._forks:  # each after its branches
            fork.chances = _settled(fork)
        self.work += len(self._cells) + FORK_WORK * (len(self._ends) + len(self._forks)) + BATCH_WORK
        self._clear()

    def _fork(self, state: State, walker: int, stops: Sequence[Cell]) -> Fork:
        if state.ending is not None:
            return _ended(state, len(stops) or 1)
        if analysis.turn_is_over(state):
            return self._end_of_turn(state, walker, stops)
        fork = Fork(state.turn)
        if state.awaiting == "route":
            return self._routes(state, [routes_for(state, state.steps)])[0]
        if state.call is not None and state.call.verb in ("walk", "ashore"):
            fork.branches, fork.odds = self._throws_of_a_walk(state), [1 / len(DIE)] * len(DIE)
        else:
            fork.odds = [odds for _, odds in analysis.chance_outcomes(state)] or None
            for action in analysis.legal_actions(state):
                fork.branches.append(Branch(action, self._fork(after(state, action), walker, stops)))
        self._forks.append(fork)
        return fork

    def _throws_of_a_walk(self, state: State) -> list[Branch]:
        throws = [routes_for(state, pips) for pips in PIPS]
        return [
            Branch(die, fork if fork.branches else self._fork(after(state, die), state.turn, ()))
            for die, fork in zip(DIE, self._routes(state, throws), strict=True)
        ]

    def _routes(self, state: State, throws: list[list[Action]]) -> list[Fork]:
        """A fork for each throw's routes. They share what follows, since many throws lead to the same stop."""
        hoards, kind_of = analysis.loot(state), _kinds_of_stop(state)
        kinds: dict[object, tuple[Action, dict[Cell, int]]] = {}
        placed = []
        for routes in throws:
            places = []
            for go in routes:
                stop = go.cells[-1]
                kind = kind_of.get(stop)
                for hoard in hoards:
                    kind = kind, hoard.isdisjoint(go.cells)
                lanes = (kinds.get(kind) or kinds.setdefault(kind, (go, {})))[1]
                places.append((go, kind, lanes.setdefault(stop, len(lanes))))
            placed.append(places)
        seat = state.turn
        below = {kind: self._fork(after(state, go), seat, [*lanes]) for kind, (go, lanes) in kinds.items()}
        forks = [Fork(seat, [Branch(go, below[kind], lane) for go, kind, lane in places]) for places in placed]
        self._forks += [fork for fork in forks if fork.branches]
        return forks

    def _end_of_turn(self, state: State, walker: int, stops: Sequence[Cell]) -> Fork:
        fork, number = Fork(), self._survey.number
        cells = [number[stop] for stop in stops or [state.pirates[walker].at]]
        suspects: Mapping[Cell, float] = self._suspects if is_hunted(state) else {"": 1.0}
        self._ends.append((fork, len(self._cells), len(cells), list(suspects.values())))
        for site in suspects:
            self._sketches.append(sketch(self._survey, state, site))
            self._columns.append(column_of(walker))
            self._counts.append(len(cells))
            self._cells += cells
        return fork


def worth(chances: Floats, seat: int) -> Floats:
    """What he plays for."""
    return chances[..., seat] + SPITE * chances[..., NO_WINNER]


def chances(game: Game) -> list[float]:
    """Each seat's chance to win, for one who knows where the chest is. What is left up to 1 is that nobody does."""
    state = whole_state(game)
    if state.awaiting == "bury":  # the site changes nothing before somebody knows it
        state = after(state, game.legal_actions()[0])
    foresight = Foresight(state.island)
    turn = foresight.grow(state, {state.site or "": 1.0})
    foresight.judge()
    return [float(chance) for chance in turn.chances[0, :NO_WINNER] / (1 - turn.chances[0, DAWDLING])]


def _kinds_of_stop(state: State) -> dict[Cell, object]:
    """The stops where he may do more than end his turn: shoot, push or cast off."""
    others = [pirate.at for pirate in state.pirates if pirate.seat != state.turn]
    boats = state.boats if state.chest != "buried" else ()
    kinds: dict[Cell, object] = {cell: tuple(seats) for cell, seats in analysis.targets_by_cell(state).items()}
    return kinds | {cell: cell for cell in (*boats, *others)}


def _ended(state: State, lanes: int) -> Fork:
    fork = Fork()
    fork.chances = np.zeros((lanes, len(state.pirates) + 2))
    fork.chances[:, NO_WINNER if state.winner is None else state.winner] = 1
    return fork


def _settled(fork: Fork) -> Floats:
    branches = fork.branches
    if branches[0].lane is not None:
        _, best, lane = fork.best(0)
        return best.chances[lane, None]
    if len(branches) == 1:
        return branches[0].fork.chances
    below = np.array([branch.fork.chances for branch in branches])
    if fork.odds:
        return _expected(fork.odds, below, below.shape[1])
    chosen: Floats = below[worth(below, fork.seat).argmax(axis=0), np.arange(below.shape[1])]
    return chosen


def _expected(odds: list[float], outcomes: Floats, lanes: int) -> Floats:
    mean: Floats = np.dot(odds, outcomes.reshape(len(odds), -1))
    return mean.reshape(lanes, -1)
