"""How far it is from anywhere on an island to a goal, on foot and by crossings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from ...engine import Island
from ...engine.actions import CALL_FOR
from ...engine.analysis import Pirate, State
from ...engine.cells import Cell
from ...engine.island_plan import Crossing
from ..odds import PIPS, TURN, odds_of_success
from .currents import land_beside, nearest_land, odds_of_drowning

Distances = Mapping[Cell, int]
"""For each land cell, the steps to the goal. Lost turns count as the steps that they would have given."""

FAR = 100_000  # there is no way
STOPPING = 2  # the pips that go to waste when he has to stop on one very cell
FALLING = 3 * TURN  # getting back up from a ravine, or out of the water
DROWNING = 30 * TURN


class Goal(NamedTuple):
    distances: Distances
    cost: float = 0
    """In steps: what makes it worse than other goals, once he is there."""
    keep_away: int = 0
    """How far from it he would rather keep."""


@lru_cache(maxsize=640)  # every cell of Kidd's Island
def distances_to(island: Island, goals: tuple[Cell, ...], with_chest: bool = False) -> Distances:
    """The steps to the nearest of some land cells, by Dijkstra's search with a bucket for each distance."""
    neighbours, crossings_from = _land_neighbours(island), island.crossings_from
    distances: dict[Cell, int] = {}
    # One who stands on a goal or on a crossing's end is nearer than one who comes by and has yet to stop there.
    standing: defaultdict[int, list[Cell]] = defaultdict(list, {0: list(goals)})
    passing: defaultdict[int, list[Cell]] = defaultdict(list)
    passed: set[Cell] = set()

    def settle(cell: Cell, steps: int) -> None:
        distances[cell] = steps
        if cell in crossings_from:
            for near, crossing in crossings_from[cell].items():
                standing[steps + crossing_cost(island, crossing, with_chest)].append(near)

    while standing or passing:
        steps = min((*standing, *passing))
        for cell in standing.pop(steps, ()):
            if cell not in distances:
                settle(cell, steps)
                passing[steps + STOPPING].append(cell)
        for cell in passing.pop(steps, ()):
            if cell not in passed:
                passed.add(cell)
                passing[steps + 1] += neighbours[cell]
                if cell not in distances:
                    settle(cell, steps)
    return dict.fromkeys(neighbours, FAR) | distances


def distances_to_cell(island: Island, cell: Cell) -> Distances:
    """To one cell, or to the land from which it is reached if it is water."""
    return distances_to(island, nearest_land(island, cell))


def crossing_cost(island: Island, crossing: Crossing, with_chest: bool = False) -> int:
    """What a crossing costs one who stands at its end: the tries that it takes, and the falls."""
    tries = 1 / odds_of_success(CALL_FOR[crossing.kind])
    drowning = odds_of_drowning(island, crossing.fall, 1) if crossing.fall in island.water else 0
    weight = 2 if with_chest else 1  # he would also have to dig or drag for it again
    return round(tries * TURN + (tries - 1) * weight * (FALLING + drowning * DROWNING))


def steps_from(island: Island, distances: Distances, cell: Cell) -> float:
    """The distance from any cell, also one in the water."""
    if cell in island.land:
        return distances[cell]
    return 1 + min((distances[bank] for bank in nearest_land(island, cell)), default=FAR)


def arrival(island: Island, distances: Distances, pirate: Pirate) -> float:
    """In how many steps he can be at the goal, with the turns that he has to sit out."""
    return steps_from(island, distances, pirate.at) + TURN * (pirate.wounded or 0)


def first_rival(state: State, me: Pirate, victim: Pirate, distances: Distances) -> float:
    """In how many steps the first of the other pirates can be at the victim, whom the distances lead to."""
    return min((arrival(state.island, distances, it) for it in state.rivals(me) if it is not victim), default=FAR)


def path_from(island: Island, distances: Distances, cell: Cell) -> Iterator[Cell]:
    """The cells from this one along the shortest path to the goal."""
    yield cell
    while 0 < distances[cell] < FAR:
        cell = min((*_land_neighbours(island)[cell], *island.crossings_from.get(cell, ())), key=distances.__getitem__)
        yield cell


@lru_cache(maxsize=640)  # every cell of Kidd's Island
def within_a_throw(island: Island, start: Cell) -> Mapping[Cell, int]:
    """The land cells that one walk can reach, with the least throw for each. The start is at 0."""
    least, queue = {start: 0}, [start]
    for cell in queue:
        if least[cell] < PIPS[-1]:
            for near in island.neighbours[cell]:
                if near not in least and near in island.mainland:
                    least[near] = least[cell] + 1
                    queue.append(near)
    return {cell: steps for cell, steps in least.items() if cell in island.land}


def throw_to_a_line(island: Island, start: Cell, target: Cell) -> int:
    """The least throw that gives a line of fire to the target, other pirates aside. 0 if `start` has one."""
    return min(map(within_a_throw(island, start).get, (target, *island.lines_from(target)), repeat(FAR)))


@lru_cache(maxsize=32)
def _land_neighbours(island: Island) -> Mapping[Cell, tuple[Cell, ...]]:
    return {cell: land_beside(island, cell) for cell in island.terrain if cell in island.land}
