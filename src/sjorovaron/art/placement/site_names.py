"""Finds a spot for each site's name ribbon, with room for the name in its longest language."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from ...engine import Island
from ...engine.cells import Cell
from ...engine.island_plan import Site, Terrain
from .. import grid
from ..grid import Point, centre
from .landmarks import landmarks
from .vessels import boats

LETTER_WIDTH, _ENDS, _HEIGHT = 7.5, 20, 18
_CELL_CLEARANCE = 24
_TOO_FAR = 38  # further than this, a ribbon no longer reads as its site's
_FORBIDDEN = 1000

_Feature = tuple[Point, float, float]
"""A point, how far a ribbon should keep from it, and the cost of each pixel that it comes nearer."""


class Ribbon(NamedTuple):
    x: float
    y: float
    width: float

    def distance_to(self, point: Point) -> float:
        east, south = abs(point[0] - self.x) - self.width / 2, abs(point[1] - self.y) - _HEIGHT / 2
        return math.hypot(max(east, 0), max(south, 0))

    def touches(self, other: "Ribbon") -> bool:
        return abs(self.x - other.x) < (self.width + other.width) / 2 + 4 and abs(self.y - other.y) < _HEIGHT + 3


def ribbons(island: Island) -> dict[Cell, Ribbon]:
    features = _features(island)
    placed: dict[Cell, Ribbon] = {}
    for site in island.sites:
        placed[site.cell] = _best(island, site, features, list(placed.values()))
    return placed


def _features(island: Island) -> list[_Feature]:
    middles = [grid.midway(*crossing.ends) for crossing in island.crossings]
    return [
        *((centre(cell), _CELL_CLEARANCE, _FORBIDDEN) for cell in grid.marked_cells(island)),
        (grid.shifted(centre(island.mortar), 0, -18), 22, _FORBIDDEN),
        *((mooring[:2], 24, 20) for mooring in boats(island).values()),
        *((mark.middle, 25 * mark.scale, 12) for mark in landmarks(island).values()),
        *((grid.shifted(middle, 0, -8), 22, 8) for middle in middles),
        *((centre(crossing.fall), 20, 4) for crossing in island.crossings),
        *((centre(cell), 20, 1.5) for cell in island.terrain if cell in island.land),
        *((centre(cell), 2, 40) for cell in island.terrain if cell in island.land),  # a move's marker
        *((centre(cell), 18, 3) for cell in island.terrain if cell in island.water),
        *((centre(cell), 22, 1.5) for cell in island.terrain if island.terrain[cell] is Terrain.CHASM),
    ]


def _best(island: Island, site: Site, features: list[_Feature], others: list[Ribbon]) -> Ribbon:
    x, y = here = centre(site.cell)
    width = LETTER_WIDTH * max(map(len, site.name.values())) + _ENDS
    rivals = [centre(other.cell) for other in island.sites if other is not site]

    @cache
    def near(row: float) -> list[_Feature]:
        """The only features that a ribbon at this height can come too close to."""
        return [(at, far, cost) for at, far, cost in features if abs(at[1] - row) < 40 and abs(at[0] - x) < width + 70]

    def distance_cost(ribbon: Ribbon) -> float:
        # Above the site, a ribbon would be behind the pirate who stands there.
        gap = ribbon.distance_to(here)
        return 1.2 * gap + 10 * max(0, gap - _TOO_FAR) + 0.9 * abs(ribbon.x - x) + 4 * (ribbon.y < y)

    def overlap_cost(ribbon: Ribbon) -> float:
        """What it hides, and whether it could be taken for another site's."""
        if any(map(ribbon.touches, others)):
            return math.inf
        hidden = sum(cost * max(0, clearance - ribbon.distance_to(at)) for at, clearance, cost in near(ribbon.y))
        reach = ribbon.distance_to(here) + 12
        return hidden + 150 * sum(ribbon.distance_to(rival) < reach for rival in rivals)

    # Nearest first: once the distance alone costs more than the best so far, no later choice can win.
    choices = sorted(_choices(island, here, width), key=distance_cost)
    best, least = choices[0], math.inf
    for ribbon in choices:
        if distance_cost(ribbon) >= least:
            break
        if (cost := distance_cost(ribbon) + overlap_cost(ribbon)) < least:
            best, least = ribbon, cost
    return best


def _choices(island: Island, site: Point, width: float) -> Iterator[Ribbon]:
    """From just west of the site to just east of it, and up to four rows north or south, within the picture."""
    right, bottom = grid.size(island)
    reach = width / 2 + _CELL_CLEARANCE + 2
    for east, south in product(range(-8, 9), range(-16, 17)):
        x, y = site[0] + reach * east / 8, site[1] + grid.ROW * south / 4
        if _HEIGHT < y < bottom - _HEIGHT:
            yield Ribbon(min(max(x, width / 2), right - width / 2), y, width)
