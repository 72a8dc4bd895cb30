"""Turns hexagons into shapes that look drawn by hand."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from ...engine.cells import Cell
from ..grid import Point, corners

Shape = BaseGeometry

_STRETCH = 190
_REMEMBERED = 300  # in the editor, most of a painting's shapes are those of the one before


def region(cells: Iterable[Cell]) -> Shape:
    # Rounded, so that neighbours agree exactly on the corners that they share.
    hexagons = [[(round(x, 2), round(y, 2)) for x, y in corners(cell)] for cell in cells]
    return shapely.coverage_union_all(shapely.polygons(hexagons)) if hexagons else Polygon()


@lru_cache(_REMEMBERED)
def grown(shape: Shape, by: float) -> Shape:
    """Shrunk, if `by` is negative."""
    return shape.buffer(by, quad_segs=5).simplify(0.25, preserve_topology=False)


def rounded(shape: Shape, by: float) -> Shape:
    """Without corners, inner or outer."""
    return grown(grown(grown(shape, by), -2 * by), by)


@lru_cache(_REMEMBERED)
def rough(shape: Shape, by: float, wave: float = 1) -> Shape:
    """With a wavering edge. The offset depends only on the point, so nested shapes waver alike."""

    def waver(points: NDArray[np.float64]) -> NDArray[np.float64]:
        u, v = points.T / wave
        east = np.sin(v / 17 + u / 41) + 0.5 * np.sin(v / 7.3 + 2)
        south = np.sin(u / 19 - v / 47 + 1) + 0.5 * np.sin(u / 8.1)
        return np.column_stack([points[:, 0] + by * east, points[:, 1] + by * south])

    parts = [shapely.transform(part, waver).buffer(0) for part in polygons(shape.segmentize(6 * wave))]
    return shapely.union_all(parts) if parts else Polygon()


def band(points: list[Point], width: float) -> Shape:
    """A broad stroke through two points or more."""
    return LineString(points).buffer(width / 2, quad_segs=5)


def oval(middle: Point, width: float, height: float) -> Shape:
    return affinity.scale(shapely.Point(middle).buffer(1, quad_segs=5), width / 2, height / 2)


def moved(shape: Shape, east: float, south: float) -> Shape:
    return affinity.translate(shape, east, south)


def polylines(lines: Shape) -> list[list[Point]]:
    return [_points(part) for part in shapely.get_parts(lines.simplify(0.25)) if part.length]


def stretches(lines: Shape) -> list[list[Point]]:
    """Cut where they cross a fixed grid, for dashes: along a whole coast, one changed bay would shift them all."""
    if lines.is_empty:
        return []
    far = int(max(lines.bounds)) + _STRETCH
    gaps = [(at, 0, at + 9, far) for at in range(0, far, _STRETCH)]
    grid = shapely.union_all([shapely.box(*gap) for x, y, x2, y2 in gaps for gap in ((x, y, x2, y2), (y, x, y2, x2))])
    return polylines(shapely.line_merge(lines - grid, directed=True))


def polygons(shape: Shape) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def rings(shape: Shape) -> list[list[Point]]:
    return [_points(ring) for ring in shapely.get_rings(polygons(shape))]


def point_on(line: LineString, share: float) -> Point:
    point = line.interpolate(share, normalized=True)
    return point.x, point.y


def _points(line: Shape) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
