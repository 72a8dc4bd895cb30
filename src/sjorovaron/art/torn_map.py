"""The treasure map, torn in nine, with one site on each piece."""

from math import sin

import shapely

from ..engine import Island
from ..engine.cells import Cell
from . import grid
from .grid import Point

_TOOTH = 34  # the length of each zig and zag of a tear
_FAR = 10_000  # beyond the largest board


def torn(island: Island) -> dict[Cell, list[Point]]:
    """Each site's piece of the picture, as an outline. Neighbours share their ragged edge."""
    sheet = shapely.box(0, 0, *grid.size(island))
    pieces = {}
    for site in island.sites:
        # Not Shapely's Voronoi diagram, which goes wrong when four sites lie on a circle, as on a grid they often do.
        halves = [_nearer_half(site.cell, other.cell) for other in island.sites if other.cell != site.cell]
        part = shapely.intersection_all([sheet, *halves]).simplify(0.01)
        pieces[site.cell] = [_ragged(x, y) for x, y in shapely.get_coordinates(part.segmentize(_TOOTH))]
    return pieces


def _nearer_half(site: Cell, other: Cell) -> shapely.Polygon:
    here, there = grid.centre(site), grid.centre(other)
    middle, away = grid.between(here, there, 0.5), grid.bearing(there, here)
    return shapely.Polygon([grid.step(middle, away + turn, _FAR) for turn in (-90, 0, 90)])


def _ragged(x: float, y: float) -> Point:
    """The offset depends only on the point, so both sides of a tear get the same teeth."""
    return round(x + 9 * sin(x * 0.71 + y * 0.37)), round(y + 9 * sin(x * 0.29 - y * 0.83))
