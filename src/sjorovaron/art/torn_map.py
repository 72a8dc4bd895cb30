"""The treasure map, torn in nine, with one site on each piece."""

from math import sin

import shapely

from ..engine import Island
from ..engine.cells import Cell
from . import grid
from .grid import Point

_TOOTH = 34  # the length of each zig and zag of a tear


def torn(island: Island) -> dict[Cell, list[Point]]:
    """Each site's piece of the picture, as an outline. Neighbours share their ragged edge."""
    sheet = shapely.box(0, 0, *grid.size(island))
    sites = shapely.MultiPoint([grid.centre(site.cell) for site in island.sites])
    parts = shapely.get_parts(shapely.voronoi_polygons(sites, extend_to=sheet))
    pieces = {}
    for site, point in zip(island.sites, sites.geoms, strict=True):
        part = next(part for part in parts if part.contains(point)) & sheet
        pieces[site.cell] = [_ragged(x, y) for x, y in shapely.get_coordinates(part.segmentize(_TOOTH))]
    return pieces


def _ragged(x: float, y: float) -> Point:
    """The offset depends only on the point, so both sides of a tear get the same teeth."""
    return round(x + 9 * sin(x * 0.71 + y * 0.37)), round(y + 9 * sin(x * 0.29 - y * 0.83))
