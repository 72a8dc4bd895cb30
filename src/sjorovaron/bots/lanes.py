"""Lines of fire. A lane is a straight run of cells between obstacles: all who share one can shoot each other."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from ..engine import Island
from ..engine.analysis import Pirate, State, line_of_fire
from ..engine.cells import Cell, axial
from .chart import FAR, within_a_throw

Lane = tuple[int, Cell]
"""Its axis, and one cell that stands for it."""


def firing_cells(state: State, shooter: Pirate, target: Pirate) -> set[Cell]:
    """The cells from which he could shoot the target, once he has left his own."""
    return set(line_of_fire(state.island, target.at, state.standing_cells() - {shooter.at}))


class Reach:
    """The lanes that a pirate stands in, or can walk to in one turn."""

    def __init__(self, island: Island, start: Cell) -> None:
        self._lanes = _lanes(island)
        self._least = {
            lane: steps
            for cell, steps in reversed(within_a_throw(island, start).items())  # the nearest last, so that it counts
            if cell in island.land
            for lane in self._lanes(cell)
        }

    def steps_to_a_line(self, target: Cell) -> int:
        """The least throw that gives him a line to that cell, other pirates aside. 0 if he has one already."""
        return min([self._least.get(lane, FAR) for lane in self._lanes(target)])


@lru_cache(maxsize=32)
def _lanes(island: Island) -> Callable[[Cell], list[Lane]]:
    return cache(partial(_lanes_through, island))


def _lanes_through(island: Island, cell: Cell) -> list[Lane]:
    (q, r), seen = axial(cell), [(other, *axial(other)) for other in island.lines_from(cell)]
    lanes = [[cell], [cell], [cell]]
    for other, q2, r2 in seen:
        lanes[0 if q2 == q else 1 if r2 == r else 2].append(other)
    return list(enumerate(map(min, lanes)))
