"""An island as tables of numbers, so that many positions on it can be measured at once."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...engine import Island
from ...engine.analysis import NOWHERE, routes
from ...engine.cells import Cell
from ...engine.rules import MAX_WOUND_TURNS
from ..heuristic.currents import land_beside, nearest_land, odds_of_drowning, water_beside
from ..heuristic.distances import crossing_cost
from ..odds import PIPS, TURN

STOPPING = 4  # the steps that it costs to stop on one very cell: a turn, and now and then two
OUT_OF_REACH = 120  # steps
OUT_OF_SIGHT = max(PIPS) + 1
WAYPOINTS = 7  # turns


class IslandTables:
    """Land and water cells are numbered, and NOWHERE comes last."""

    def __init__(self, island: Island) -> None:
        self.island = island
        self.cells = [cell for cell in island.terrain if cell in island.land or cell in island.water]
        self.number = {cell: number for number, cell in enumerate([*self.cells, NOWHERE])}
        self.nowhere = self.number[NOWHERE]
        self.is_water = np.array([cell in island.water for cell in self.number])
        self.sites = self.numbers([site.cell for site in island.sites])
        self.exits = self.numbers([*island.boats, island.jetty])
        self.mortar = self.number[island.mortar]
        self.course = self.numbers(island.course)
        self.voyage = len(island.course) - island.course.index(island.launch)
        self.detours = np.array([0] * len(island.boats) + [self.voyage / 2])
        """What each exit is worse than a boat, in steps."""

        self.steps = self._steps()
        """From one cell to another, with the cost of crossings."""
        self.sight = self._sight()
        """The least throw that gives a pirate on one cell a line to another. 0 if he has one already."""
        self.to_a_line = self._to_a_line()
        """The steps from a cell to the nearest land with a line to another."""
        self.goals = np.zeros(len(self.number), np.intp)
        """Each site's and exit's place among the sites and the exits."""
        self.goals[[*self.sites, *self.exits]] = range(len(self.sites) + len(self.exits))
        self.waypoints = self._waypoints()
        """For each turn, by the goal and then the cell: where one who makes for it is, if he is not yet there."""
        self.lands = np.stack([self._lands(cell) for cell in (*island.boats, island.jetty)], axis=1)
        """By the cell, the exit and the throw: whether a walk can end on it."""
        self.landing = self.lands.mean(axis=2)
        self.floats_to = np.array([self._floats_to(cell) for cell in self.number])
        """By the cell and the floats that he must make: where they are likely to take him. On land he stays."""
        self.ashore = self.numbers([(*nearest_land(island, cell), cell)[0] for cell in self.cells] + [NOWHERE])
        """A cell on land, or the first bank that its current passes."""
        self.drowning = np.zeros((len(self.number), MAX_WOUND_TURNS + 1))
        """By the floats that he must make. On land, it is of being pushed in from there."""
        for number, cell in enumerate(self.cells):
            for water in (cell,) if cell in island.water else water_beside(island, cell):
                odds = [odds_of_drowning(island, water, floats) for floats in range(MAX_WOUND_TURNS + 1)]
                self.drowning[number] = np.maximum(self.drowning[number], odds)

    def numbers(self, cells: Iterable[Cell]) -> NDArray[np.intp]:
        return np.array([self.number[cell] for cell in cells], np.intp)

    def _ways_on(self, cell: Cell) -> dict[Cell, int]:
        island = self.island
        ways = {near: round(TURN) if near in island.islets else 1 for near in land_beside(island, cell)}
        if cell in island.downstream:
            ways[island.downstream[cell]] = 2  # he cannot choose where a float ends
        for far, crossing in island.crossings_from.get(cell, {}).items():
            ways[far] = min(ways.get(far, OUT_OF_REACH), crossing_cost(island, crossing) + STOPPING)
        return {cell: 0, **ways}

    def _steps(self) -> NDArray[np.uint8]:
        """All shortest paths, by Bellman-Ford in sweeps down and up the island."""
        steps = np.full((len(self.number),) * 2, OUT_OF_REACH, np.uint8)
        np.fill_diagonal(steps[:-1, :-1], 0)
        sweep = [
            (number, self.numbers(ways), np.array([*ways.values()], np.uint8)[:, None])
            for number, ways in enumerate(map(self._ways_on, self.cells))
        ]
        before = None
        while before != (before := int(steps.sum())):
            for number, near, costs in sweep:
                steps[number] = (steps[near] + costs).min(axis=0)
            sweep.reverse()
        for _ in range(2):  # one who stands on a crossing's end need not stop there first, nor on a double ford's islet
            for end, crossings in self.island.crossings_from.items():
                for far, crossing in crossings.items():
                    his = steps[self.number[end]]
                    np.minimum(his, steps[self.number[far]] + crossing_cost(self.island, crossing), out=his)
        for cell in self.island.water:  # a swimmer or a sunk chest is reached from the bank
            banks = self.numbers([*nearest_land(self.island, cell), cell])
            steps[:, self.number[cell]] = steps[:, banks].min(axis=1)
        return steps

    def _sight(self) -> NDArray[np.uint8]:
        island, size = self.island, len(self.number)
        lines = np.zeros((size, size), bool)
        paths = np.full((size, 6), self.nowhere)
        for number, cell in enumerate(self.cells):
            lines[number, self.numbers(island.lines_from(cell))] = True
            near = [self.number[near] for near in land_beside(island, cell) if near in island.mainland]
            paths[number, : len(near)] = near
        sight = np.full((size, size), OUT_OF_SIGHT, np.uint8)
        for _ in range(OUT_OF_SIGHT):
            sight -= lines
            for side in [lines[paths[:, side]] for side in range(6)]:
                lines |= side
        return sight

    def _to_a_line(self) -> NDArray[np.uint8]:
        island, to_cell = self.island, self.steps.T.copy()
        steps = np.full_like(to_cell, OUT_OF_REACH)
        for number, target in enumerate(self.cells):
            firing_cells = self.numbers([cell for cell in island.lines_from(target) if cell in island.land])
            steps[number] = to_cell[firing_cells].min(axis=0, initial=OUT_OF_REACH)
        return steps.T.copy()

    def _waypoints(self) -> NDArray[np.intp]:
        island, to_goals = self.island, self.steps[:, [*self.sites, *self.exits]].astype(np.intp)
        onward = np.full(to_goals.shape, self.nowhere)
        for number, cell in enumerate(self.cells):
            ways = self.numbers([cell, *land_beside(island, cell), *island.crossings_from.get(cell, ())])
            onward[number] = ways[to_goals[ways].argmin(axis=0)]
        at, goal = np.arange(len(to_goals))[:, None], np.arange(to_goals.shape[1])
        found = []
        for turn in range(1, WAYPOINTS + 1):
            for _ in PIPS:
                behind = to_goals[at, goal] > to_goals - TURN * turn
                at = np.where(behind & (to_goals[onward[at, goal], goal] > 0), onward[at, goal], at)
            found.append(at.T.ravel())
        return np.array(found)

    def _lands(self, goal: Cell) -> NDArray[np.bool_]:
        lands = np.zeros((len(self.number), len(PIPS)), bool)
        for throw, pips in enumerate(PIPS):  # a route is as good one way as the other
            lands[self.numbers([go.cells[-1] for go in routes(self.island, goal, pips)]), throw] = True
        return lands

    def _floats_to(self, cell: Cell) -> NDArray[np.intp]:
        """Never past the last bank: `drowning` has the odds of that."""
        island, way = self.island, [cell]
        while len(way) <= TURN * MAX_WOUND_TURNS and cell in island.downstream:
            cell = island.downstream[cell]
            way.append(cell if nearest_land(island, cell) else way[-1])
        return self.numbers([way[min(int(TURN * floats), len(way) - 1)] for floats in range(MAX_WOUND_TURNS + 1)])


tables_of = lru_cache(maxsize=8)(IslandTables)
