"""Lines of fire. A lane is a straight run of cells between obstacles: all who share one can shoot each other."""

from collections.abc import Mapping
from functools import lru_cache

from sjorovaron.engine import Island
from sjorovaron.engine.cells import DIRECTIONS, Cell
from sjorovaron.engine.state import Pirate, State

from .chart import FAR, within_a_throw

Lane = tuple[int, Cell]
"""Its direction and its first cell."""


def has_a_line(state: State, shooter: Pirate, cell: Cell, target: Pirate) -> bool:
    """Whether he could shoot the target if he stood on that cell (H2)."""
    between = state.island.lines_from(target.at).get(cell)
    return between is not None and (state.standing_cells() - {shooter.at}).isdisjoint(between)


class Reach:
    """The lanes that a pirate stands in, or can walk to in one turn."""

    def __init__(self, island: Island, start: Cell) -> None:
        self._lanes = _lanes(island)
        self._least = {
            lane: steps
            for cell, steps in reversed(within_a_throw(island, start).items())  # the nearest last, so that it counts
            if cell in island.land
            for lane in self._lanes[cell]
        }

    def steps_to_a_line(self, target: Cell) -> int:
        """The least throw that gives him a line to that cell, other pirates aside. 0 if he has one already."""
        return min([self._least.get(lane, FAR) for lane in self._lanes[target]])


@lru_cache(maxsize=32)
def _lanes(island: Island) -> Mapping[Cell, list[Lane]]:
    """The three lanes through each cell."""
    lanes: dict[Cell, list[Lane]] = {cell: [] for cell in island.terrain if cell not in island.obstacles}
    for direction, (dq, dr) in enumerate(DIRECTIONS[:3]):  # each points east or south, so the cell before is done
        for (q, r), cell in island.cell_at.items():
            if cell in lanes:
                before = island.cell_at.get((q - dq, r - dr))
                lanes[cell].append(lanes[before][direction] if before in lanes else (direction, cell))
    return lanes
