"""An island's shape, for whoever writes a bot. It is public, where the island's own tables are not."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from .cells import Cell
from .chapters.shooting import line_of_fire
from .island import Island


class Geometry:
    """It costs next to nothing to make. A method raises ValueError for a cell that the island does not have."""

    def __init__(self, island: Island) -> None:
        self._island = island
        self.cells = tuple(island.terrain)
        self.sites = tuple(site.cell for site in island.sites)
        self.boats, self.jetty, self.mortar = island.boats, island.jetty, island.mortar

    def terrain(self, cell: Cell) -> str:
        return self._island.terrain[self._known(cell)].name.lower()

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        return self._island.neighbours[self._known(cell)]

    def crossings(self, cell: Cell) -> dict[Cell, str]:
        """The far end of each that begins here, with its kind."""
        return {far: each.kind for far, each in self._island.crossings_from.get(self._known(cell), {}).items()}

    def distance(self, start: Cell, goal: Cell, crossings: bool = True) -> int | None:
        """The fewest steps over land, where a crossing is one. None if there is no way."""
        return _steps_to(self._island, self._known(goal), crossings).get(self._known(start))

    def line_of_fire(self, cell: Cell, shields: Iterable[Cell] = ()) -> list[Cell]:
        """The cells that a shot from here reaches, or can come from. `shields` are where unwounded pirates stand."""
        return line_of_fire(self._island, self._known(cell), set(shields))

    def _known(self, cell: Cell) -> Cell:
        if cell not in self._island.terrain:
            raise ValueError(f"the island has no cell {cell!r}")
        return cell


@lru_cache(maxsize=1024)
def _steps_to(island: Island, goal: Cell, crossings: bool) -> Mapping[Cell, int]:
    if goal not in island.land:
        return {}
    steps, queue = {goal: 0}, [goal]
    for cell in queue:
        for near in (*island.neighbours[cell], *(island.crossings_from.get(cell, ()) if crossings else ())):
            if near in island.land and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps
