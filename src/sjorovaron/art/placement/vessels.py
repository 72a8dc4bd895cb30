"""Where the boats and the raft are moored: beside their cells, so that a pirate has room to stand."""

import math
from functools import lru_cache

from ...engine import Island
from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from ..grid import bearing, cell_under, centre, depth_in_play_cell, marked_cells, step

_BOAT_OFFSET = 43
_RAFT_OFFSET = 28
_MOORING_COST = {
    Terrain.SEA: 0,
    Terrain.WATER: 3,
    Terrain.LAKE: 4,
    Terrain.LAND: 12,
    Terrain.JUNGLE: 16,
    Terrain.ROCK: 20,
    Terrain.CHASM: 30,
}

Mooring = tuple[float, float, float]
"""A vessel's x, y and angle."""


@lru_cache(maxsize=32)
def boats(island: Island) -> dict[Cell, Mooring]:
    marked = set(marked_cells(island))
    moorings: dict[Cell, Mooring] = {}

    def cost(cell: Cell, outward: int) -> float:
        """Samples the terrain under and around the boat, at points in a fan."""
        total = 0.0
        for along, aside in ((34, 0), (48, -14), (48, 14), (64, 0), (70, -25), (70, 25), (60, -45), (60, 45)):
            point = step(centre(cell), outward + aside, along)
            under = cell_under(island, point)
            if under is not None:
                total += _MOORING_COST[island.terrain[under]] + 20 * (under in marked)
        middle = step(centre(cell), outward, _BOAT_OFFSET + 8)
        crowded = any(math.dist(middle, other[:2]) < 40 for other in moorings.values())
        return total + depth_in_play_cell(island, middle) / 2 + 100 * crowded

    for cell in island.boats:
        _, outward = min((cost(cell, angle), angle) for angle in range(0, 360, 15))
        moorings[cell] = (*step(centre(cell), outward, _BOAT_OFFSET), (outward + 180) % 360)
    return moorings


def raft(island: Island) -> Mooring:
    """Its long side is to the jetty, and it is never upside down."""
    outward = bearing(centre(island.jetty), centre(island.launch))
    return (*step(centre(island.jetty), outward, _RAFT_OFFSET), round(outward) % 180 - 90)
