"""An expectimax search of one whole turn: every call, every throw, every stop and every shot.

A walk has up to 126 stops, and most differ in nothing but the cell. So the engine plays only one of each kind, and
every node below it stands for all of them at once, with a *slot* in its array of chances for each stop.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine import Action, Island, analysis
from ...engine.actions import DIE
from ...engine.analysis import State, after, routes_for
from ...engine.cells import Cell
from ..evaluation import network
from ..evaluation.arrays import Floats
from ..evaluation.encoding import CAPTAIN, Levels, column_of, encode, is_hunted
from ..evaluation.island_tables import tables_of
from ..evaluation.network import NO_WINNER, Evaluator
from ..odds import PIPS

SiteOdds = Mapping[Cell, float]
"""How likely each site is."""

# What the search costs beside the positions that it evaluates, counted in such positions.
NODE_WORK, BATCH_WORK = 3, 50

NO_WINNER_UTILITY = 0.05
"""Where a win is 1. It is above 0, so that he would rather sink the raft than let a rival win."""


class Branch(NamedTuple):
    action: Action
    node: Node
    slot: int | None = None
    """That of a `go`. Any other action keeps the slot."""


@dataclass(slots=True)
class Node:
    """A point in the turn. Without branches the turn is over."""

    seat: int = 0
    branches: list[Branch] = field(default_factory=list)
    odds: list[float] | None = None
    """Of the branches, if the dice choose."""
    chances: Floats = field(init=False)
    """A row for each slot, once it is evaluated."""

    def outcomes(self, slot: int = 0) -> Floats:
        """The chances after each branch."""
        return np.array([node.chances[slot if own is None else own] for _, node, own in self.branches])

    def best(self, slot: int) -> Branch:
        seat = self.seat
        utilities = [  # as `utility`, which is slow for one row
            node.chances.item(own or slot, seat) + NO_WINNER_UTILITY * node.chances.item(own or slot, NO_WINNER)
            for _, node, own in self.branches
        ]
        return self.branches[utilities.index(max(utilities))]

    def next_branch(self, slot: int, dice: Random) -> Branch:
        """By a throw if the dice choose, and otherwise the best."""
        return dice.choices(self.branches, self.odds)[0] if self.odds else self.best(slot)


class TurnSearch:
    """Expands the turns of many positions, with the same island and number of seats, and evaluates them in a batch."""

    def __init__(self, island: Island, evaluator: Evaluator | None = None) -> None:
        self._tables, self._evaluator = tables_of(island), evaluator or network.trained()
        self.work = 0
        self._clear()

    def _clear(self) -> None:
        self._encoded: dict[tuple[int, ...], int] = {}  # numbered; the walker's cell is left out, and its column added
        self._numbers: list[int] = []
        self._counts: list[int] = []
        self._cells: list[int] = []
        self._ends: list[tuple[Node, int, int, list[float]]] = []
        self._nodes: list[Node] = []

    def expand(self, state: State, site_odds: SiteOdds, levels: Levels | None = None) -> Node:
        """The rest of this turn, or of the set-up. The state is left as it is. Without `levels`, all are captains."""
        self._site_odds, self._levels = site_odds, levels or [CAPTAIN] * len(state.pirates)
        return self._expand(state, state.turn, ())

    def evaluate(self) -> None:
        """Gives every expanded node its chances. Each pirate is taken to do what is best for himself."""
        if self._ends:
            evaluated = self._chances_at_the_ends()
            for node, start, slots, odds in self._ends:
                by_site = evaluated[start : start + slots * len(odds)]
                node.chances = by_site if len(odds) == 1 else _expected(odds, by_site, slots)
        for node in self._nodes:  # each after its branches
            node.chances = _backed_up(node)
        self.work += len(self._cells) + NODE_WORK * (len(self._ends) + len(self._nodes)) + BATCH_WORK
        self._clear()

    def _chances_at_the_ends(self) -> Floats:
        """Each position is weighed once, though a miss, and a shot before or after the walk, lead to the same ones."""
        size = len(self._tables.number)
        distinct, places = np.unique(np.repeat(self._numbers, self._counts) * size + self._cells, return_inverse=True)
        rows = np.array([*self._encoded])[distinct // size]
        rows[np.arange(len(rows)), rows[:, -1]] = distinct % size
        return self._evaluator.chances(self._tables, rows[:, :-1])[places]

    def _expand(self, state: State, walker: int, stops: Sequence[Cell]) -> Node:
        if state.ending is not None:
            return ended(state, len(stops) or 1)
        if analysis.turn_is_over(state):
            return self._end_of_turn(state, walker, stops)
        node = Node(state.turn)
        if state.awaiting == "route":
            return self._routes(state, [routes_for(state, state.steps)])[0]
        if state.call is not None and state.call.verb in ("walk", "ashore"):
            node.branches, node.odds = self._throws_of_a_walk(state), [1 / len(DIE)] * len(DIE)
        else:
            node.odds = [odds for _, odds in analysis.chance_outcomes(state)] or None
            for action in analysis.legal_actions(state):
                node.branches.append(Branch(action, self._expand(after(state, action), walker, stops)))
        self._nodes.append(node)
        return node

    def _throws_of_a_walk(self, state: State) -> list[Branch]:
        throws = [routes_for(state, pips) for pips in PIPS]
        return [
            Branch(die, node if node.branches else self._expand(after(state, die), state.turn, ()))
            for die, node in zip(DIE, self._routes(state, throws), strict=True)
        ]

    def _routes(self, state: State, throws: list[list[Action]]) -> list[Node]:
        """A node for each throw's routes. They share what follows, since many throws lead to the same stop."""
        loot_cells, kind_of = analysis.loot(state), _kinds_of_stop(state)
        kinds: dict[object, tuple[Action, dict[Cell, int]]] = {}
        placed = []
        for routes in throws:
            places = []
            for go in routes:
                stop = go.cells[-1]
                kind = kind_of.get(stop)
                for cells in loot_cells:
                    kind = kind, cells.isdisjoint(go.cells)
                slots = (kinds.get(kind) or kinds.setdefault(kind, (go, {})))[1]
                places.append((go, kind, slots.setdefault(stop, len(slots))))
            placed.append(places)
        seat = state.turn
        below = {kind: self._expand(after(state, go), seat, [*slots]) for kind, (go, slots) in kinds.items()}
        nodes = [Node(seat, [Branch(go, below[kind], slot) for go, kind, slot in places]) for places in placed]
        self._nodes += [node for node in nodes if node.branches]
        return nodes

    def _end_of_turn(self, state: State, walker: int, stops: Sequence[Cell]) -> Node:
        node, number = Node(), self._tables.number
        cells = [number[stop] for stop in stops or [state.pirates[walker].at]]
        site_odds: Mapping[Cell, float] = self._site_odds if is_hunted(state) else {"": 1.0}
        self._ends.append((node, len(self._cells), len(cells), list(site_odds.values())))
        for site in site_odds:
            row = encode(self._tables, state, site, self._levels)
            row[column_of(walker)] = 0
            self._numbers.append(self._encoded.setdefault((*row, column_of(walker)), len(self._encoded)))
            self._counts.append(len(cells))
            self._cells += cells
        return node


def utility(chances: Floats, seat: int) -> Floats:
    """What a seat maximizes."""
    return chances[..., seat] + NO_WINNER_UTILITY * chances[..., NO_WINNER]


def _kinds_of_stop(state: State) -> dict[Cell, object]:
    """The stops where he may do more than end his turn: shoot, push or cast off."""
    others = [pirate.at for pirate in state.pirates if pirate.seat != state.turn]
    boats = state.boats if state.chest != "buried" else ()
    kinds: dict[Cell, object] = {cell: tuple(seats) for cell, seats in analysis.targets_by_cell(state).items()}
    return kinds | {cell: cell for cell in (*boats, *others)}


def ended(state: State, slots: int) -> Node:
    node = Node()
    node.chances = np.zeros((slots, len(state.pirates) + 2))
    node.chances[:, NO_WINNER if state.winner is None else state.winner] = 1
    return node


def _backed_up(node: Node) -> Floats:
    branches = node.branches
    if branches[0].slot is not None:
        _, best, slot = node.best(0)
        return best.chances[slot, None]
    if len(branches) == 1:
        return branches[0].node.chances
    below = np.array([branch.node.chances for branch in branches])
    if node.odds:
        return _expected(node.odds, below, below.shape[1])
    chosen: Floats = below[utility(below, node.seat).argmax(axis=0), np.arange(below.shape[1])]
    return chosen


def _expected(odds: list[float], outcomes: Floats, slots: int) -> Floats:
    mean: Floats = np.dot(odds, outcomes.reshape(len(odds), -1))
    return mean.reshape(slots, -1)
