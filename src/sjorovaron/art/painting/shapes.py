"""Turns hexagons into shapes that look drawn by hand."""

import math
from collections.abc import Iterable
from itertools import compress
from random import Random

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from ...engine.cells import Cell
from ..grid import Point, corners

Shape = BaseGeometry


def region(cells: Iterable[Cell]) -> Shape:
    # Rounded, so that neighbours agree exactly on the corners that they share.
    hexagons = [[(round(x, 2), round(y, 2)) for x, y in corners(cell)] for cell in cells]
    return shapely.coverage_union_all(shapely.polygons(hexagons)) if hexagons else Polygon()


def grown(shape: Shape, by: float) -> Shape:
    """Shrunk, if `by` is negative."""
    return shape.buffer(by, quad_segs=5).simplify(0.25, preserve_topology=False)


def rounded(shape: Shape, by: float) -> Shape:
    """Without corners, inner or outer."""
    return grown(grown(grown(shape, by), -2 * by), by)


def rough(shape: Shape, by: float, wave: float = 1) -> Shape:
    """With a wavering edge. The offset depends only on the point, so nested shapes waver alike."""

    def waver(x: float, y: float) -> Point:
        u, v = x / wave, y / wave
        east = math.sin(v / 17 + u / 41) + 0.5 * math.sin(v / 7.3 + 2)
        south = math.sin(u / 19 - v / 47 + 1) + 0.5 * math.sin(u / 8.1)
        return x + by * east, y + by * south

    parts = []
    for polygon in polygons(shape.segmentize(6 * wave)):
        shell, *holes = (shapely.linearrings([waver(*point) for point in ring]) for ring in rings(polygon))
        parts.append(Polygon(shell, holes).buffer(0))
    return shapely.union_all(parts)


def band(points: list[Point], width: float) -> Shape:
    """A broad stroke through two points or more."""
    return LineString(points).buffer(width / 2, quad_segs=5)


def oval(middle: Point, width: float, height: float) -> Shape:
    return affinity.scale(shapely.Point(middle).buffer(1, quad_segs=5), width / 2, height / 2)


def moved(shape: Shape, east: float, south: float) -> Shape:
    return affinity.translate(shape, east, south)


def polylines(lines: Shape) -> list[list[Point]]:
    return [_points(part) for part in shapely.get_parts(lines.simplify(0.25)) if part.length]


def polygons(shape: Shape) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def rings(shape: Shape) -> list[list[Point]]:
    return [_points(ring) for ring in shapely.get_rings(polygons(shape))]


def scatter(shape: Shape, gap: float, rng: Random) -> list[Point]:
    """Points within the shape, about `gap` apart, in no rows that the eye can find."""
    if shape.is_empty:
        return []
    west, north, east, south = shape.bounds
    rise = gap * 0.87
    points = [
        (west + gap * (column + row % 2 / 2 + rng.uniform(-0.3, 0.3)), north + rise * (row + rng.uniform(-0.3, 0.3)))
        for row in range(int((south - north) / rise) + 2)
        for column in range(int((east - west) / gap) + 2)
    ]
    return within(shape, points)


def within(shape: Shape, points: list[Point]) -> list[Point]:
    shapely.prepare(shape)
    inside = shapely.contains_xy(shape, [x for x, _ in points], [y for _, y in points])
    return list(compress(points, inside))


def point_on(line: LineString, share: float) -> Point:
    point = line.interpolate(share, normalized=True)
    return point.x, point.y


def along(shape: Shape, gap: float) -> list[Point]:
    """Points on the shape's edge, about `gap` apart."""
    counts = [(ring, max(1, round(ring.length / gap))) for ring in shapely.get_rings(polygons(shape))]
    return [point_on(ring, n / count) for ring, count in counts for n in range(count)]


def _points(line: Shape) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
