"""An island: its plan, and what the rules need to look up on it. Its file and its checks are in islands/."""

import hashlib
import json
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from os import PathLike
from typing import Any

from ..islands import checks, file_format
from ..islands.faults import IslandError
from .cells import DIRECTIONS, Cell, Offset, axial, cell_name
from .island_plan import Crossing, Plan, Terrain

__all__ = ["Island", "IslandError"]


class Island:
    """Never changes once it is made. Two islands with the same content are equal."""

    def __init__(self, plan: Plan) -> None:
        self.name = plan.name
        self.jetty, self.launch, self.mortar = plan.jetty, plan.launch, plan.mortar
        self.boats, self.sites, self.crossings, self.currents = plan.boats, plan.sites, plan.crossings, plan.currents
        self.decoration = plan.decoration
        self.columns, self.rows = len(plan.rows[0]), len(plan.rows)
        self._json = json.dumps(file_format.write_data(plan), sort_keys=True)
        self.digest = hashlib.sha256(self._json.encode()).hexdigest()

        self.terrain = {
            cell_name(column, row): Terrain(sign)
            for row, signs in enumerate(plan.rows)
            for column, sign in enumerate(signs)
        }
        self.cell_at: dict[Offset, Cell] = {axial(cell): cell for cell in self.terrain}
        self.neighbours = {
            cell: tuple(self.cell_at[at] for dq, dr in DIRECTIONS if (at := (q + dq, r + dr)) in self.cell_at)
            for (q, r), cell in self.cell_at.items()
        }
        self.land = self._cells_of(Terrain.LAND)
        self.water = self._cells_of(Terrain.WATER, Terrain.LAKE)
        self.obstacles = self._cells_of(Terrain.JUNGLE, Terrain.ROCK)
        self.islets = frozenset(cell for cell in self.land if self.land.isdisjoint(self.neighbours[cell]))
        self.mainland = self.land - self.islets
        self.waterside = frozenset(near for cell in self.water for near in self.neighbours[cell])

        # The arrows. A water cell that is not here points out to sea.
        self.downstream: dict[Cell, Cell] = {a: b for current in plan.currents for a, b in pairwise(current)}
        self.course = plan.currents[0] if plan.currents else ()
        self.sea_marks = self.course[-3:]

        # From an end, to the far end, to the crossing between them.
        self.crossings_from: dict[Cell, dict[Cell, Crossing]] = {}
        for crossing in plan.crossings:
            for near, far in (crossing.ends, crossing.ends[::-1]):
                self.crossings_from.setdefault(near, {})[far] = crossing
        self._lines: dict[Cell, dict[Cell, tuple[Cell, ...]]] = {}

    @classmethod
    def load(cls, source: str | PathLike[str]) -> "Island":
        """Reads a file, or a built-in island by name. Raises IslandError if the rules cannot be played on it."""
        return cls.from_dict(file_format.write_data(file_format.read_file(source)))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Island":
        """The opposite of `to_dict`."""
        return _shared(json.dumps(data, sort_keys=True))

    def to_dict(self) -> dict[str, Any]:
        """The keys of the island's file, as plain JSON data."""
        data: dict[str, Any] = json.loads(self._json)
        return data

    def check(self) -> None:
        """Raises IslandError unless the island is sound, so that no game on it can get stuck."""
        if faults := [*checks.unplayable(self), *checks.unsound(self)]:
            raise IslandError(faults)

    def lines_from(self, cell: Cell) -> Mapping[Cell, tuple[Cell, ...]]:
        """Each cell in a straight line that no jungle or rock breaks, with the cells between (H2)."""
        if cell not in self._lines:
            lines: dict[Cell, tuple[Cell, ...]] = {}
            for dq, dr in DIRECTIONS:
                q, r = axial(cell)
                between: tuple[Cell, ...] = ()
                while (seen := self.cell_at.get((q := q + dq, r := r + dr))) and seen not in self.obstacles:
                    if seen in self.land or seen in self.water:
                        lines[seen] = between
                    between += (seen,)
            self._lines[cell] = lines
        return self._lines[cell]

    def _cells_of(self, *kinds: Terrain) -> frozenset[Cell]:
        return frozenset(cell for cell, kind in self.terrain.items() if kind in kinds)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Island) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, (self._json,)

    def __repr__(self) -> str:
        return f"<Island {self.name.get('en', self.digest[:8])!r}>"


@lru_cache(maxsize=32)
def _shared(content: str) -> Island:
    """Games on the same island share one object, and so all that has been worked out on it."""
    island = Island(file_format.read_data(json.loads(content)))
    if any(checks.unplayable(island)):
        island.check()  # raises, and names the other faults too
    return island
