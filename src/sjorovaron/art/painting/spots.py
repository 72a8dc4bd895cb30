"""Where the small things of the painting stand, and which of their kind they are.

Chance depends on the place alone, never on the island or on what was drawn before. So an edit of an island changes
its painting only where it was made.
"""

import math
from collections.abc import Iterator
from copy import copy
from itertools import compress, pairwise
from random import Random
from typing import NamedTuple
from zlib import crc32

import numpy as np
import shapely

from ..grid import Point, between
from .shapes import Shape, rings


class Spot(NamedTuple):
    point: Point
    rng: Random


def rng_at(*place: object) -> Random:
    return Random(crc32(repr(place).encode()))


def scatter(shape: Shape, gap: int) -> list[Spot]:
    """Within the shape, about `gap` apart, in no rows that the eye can find."""
    if shape.is_empty:
        return []
    west, north, east, south = shape.bounds
    rise = gap * 0.87
    first, last = (int(north / rise), int(west / gap) - 1), (int(south / rise) + 2, int(east / gap) + 2)
    rows, columns = np.mgrid[first[0] : last[0], first[1] : last[1]].reshape(2, -1)
    # Squared, so that the offsets do not repeat along a row; modulo a prime, so that they fill their range.
    mixed = (columns * 7919 + rows * 104_729 + gap) ** 2 % 999_983
    x = gap * (columns + rows % 2 / 2 + (mixed % 1000 - 500) * 0.0006)
    y = rise * (rows + (mixed // 1000 - 500) * 0.0006)
    shapely.prepare(shape := copy(shape))  # the original is remembered, and threads cannot share a prepared one
    inside = compress(zip(x.tolist(), y.tolist(), mixed.tolist(), strict=True), shapely.contains_xy(shape, x, y))
    return [Spot((east, south), Random(seed)) for east, south, seed in inside]


def along(shape: Shape, gap: int) -> Iterator[Spot]:
    """On the shape's edge, where it crosses a square grid of that size. Steps from its start would all shift."""
    for ring in rings(shape):
        for start, end in pairwise(ring):
            axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
            low, high = sorted((start[axis], end[axis]))
            for line in range(math.ceil(low / gap), math.ceil(high / gap)):
                point = between(start, end, (line * gap - start[axis]) / (end[axis] - start[axis]))
                yield Spot(point, rng_at(axis, line, round(point[1 - axis] / gap)))
