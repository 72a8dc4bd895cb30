"""Jungle and mountains. Each tree and peak is made small enough to leave the cells round it in view."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ...engine import Island
from ...engine.island_plan import Terrain
from ..grid import Point, centre, depth_in_play_cell, shifted
from ..palette import CLIFF
from ..placement.landmarks import landmarks
from .canvas import Canvas
from .regions import Regions
from .shapes import grown, moved, rough, rounded
from .spots import along, rng_at, scatter

# How far a leaf or a summit may lean in over a cell where pirates go.
_OVERHANG = 4


class _Kind(NamedTuple):
    sprites: tuple[str, ...]
    extremes: tuple[Point, ...]
    """Its outermost points east of its foot; the west is taken to mirror them."""
    smallest: float


_TREE = _Kind(
    ("tree-dark", "tree-green", "tree-light") * 5 + ("tree-flowering",), ((0, -24), (12, -19), (17, -8), (11, 0)), 0.5
)
_PALM = _Kind(("palm",), ((0, -38), (14, -39), (22, -25), (2, 0)), 0.7)
_FERN = _Kind(("fern",), ((0, -18), (11, -14), (14, -5), (0, 0)), 0.5)
_PEAK = _Kind(("peak-sharp", "peak-twin", "peak-blunt"), ((3, -40), (9, -31), (16, -23), (26, 0), (10, 4)), 0.4)
_BOULDER = _Kind(("boulder",), ((0, -10), (8, -6), (9, 2)), 0.55)


class _Item(NamedTuple):
    kind: _Kind
    rng: Random
    foot: Point
    scale: float
    lift: float = 0
    """How far south of its foot it counts as standing: a palm rises above the trees in front of it."""


def paint(canvas: Canvas, regions: Regions) -> None:
    island = regions.island
    _dark_ground(canvas, regions)
    middles = [landmark.middle for landmark in landmarks(island).values()]
    items = [*_mountains(regions), *_jungle(regions)]
    for kind, rng, foot, largest, _ in sorted(items, key=lambda one: one.foot[1] + one.lift):
        sprite, flip = rng.choice(kind.sprites), kind is _PALM and rng.random() < 0.5
        # Behind a landmark all is kept plain and dark, so that it stands out.
        backdrop = any(math.dist(shifted(foot, 0, -12), middle) < 30 for middle in middles)
        if backdrop and kind is not _TREE and kind is not _PEAK:
            continue
        if scale := _fitted(island, kind, foot, largest):
            canvas.sprite("tree-dark" if backdrop and kind is _TREE else sprite, foot, scale, flip=flip)


def _dark_ground(canvas: Canvas, regions: Regions) -> None:
    """The ground under jungle and rock shows exactly which cells they are, which the sprites on it do not."""
    # Under rock it is cut back in the north, so that the peaks stand out against the land behind.
    rock = rough(rounded(grown(regions.rock & moved(regions.rock, 0, 9), -1), 7), 1.3, 0.5)
    jungle = rough(rounded(grown(regions.jungle, -4), 10), 1.5, 0.6)
    canvas.fill(moved(rock | jungle, 3, 4), "#2c2a14", opacity=0.22)
    canvas.fill(rock, CLIFF, stroke="#43333a", stroke_width=1.2)
    canvas.fill(rock & moved(rock, -1, -5), "#8f7a74")
    canvas.fill(jungle, "#163f28")


def _mountains(regions: Regions) -> Iterator[_Item]:
    for cell in regions.cells(Terrain.ROCK):
        middle, rng = centre(cell), rng_at(cell)
        side, pick = rng.choice((-1, 1)), rng.uniform
        yield _Item(_PEAK, rng, shifted(middle, side * pick(7, 12), pick(-8, -2)), pick(0.6, 0.9))
        yield _Item(_PEAK, rng, shifted(middle, pick(-3, 3), pick(8, 13)), pick(1, 1.5))
        yield _Item(_PEAK, rng, shifted(middle, -side * pick(3, 9), pick(18, 21)), pick(0.45, 0.65))
        yield _Item(_BOULDER, rng, shifted(middle, side * pick(9, 14), 18), pick(0.6, 0.9))


def _jungle(regions: Regions) -> Iterator[_Item]:
    jungle = regions.jungle
    for point, rng in [*along(grown(jungle, -11), 14), *scatter(grown(jungle, -20), 19)]:
        yield _Item(_TREE, rng, shifted(point, rng.uniform(-2, 2), rng.uniform(7, 11)), rng.uniform(0.75, 1.15))
    for cell in regions.cells(Terrain.JUNGLE):
        middle, rng = centre(cell), rng_at(cell)
        pick = rng.uniform
        yield _Item(_TREE, rng, shifted(middle, 0, 9), 1.1)
        if rng.random() < 0.7:
            yield _Item(_PALM, rng, shifted(middle, pick(-7, 7), pick(5, 16)), pick(0.85, 1.15), 22)
        if rng.random() < 0.6:
            yield _Item(_FERN, rng, shifted(middle, pick(-12, 12), pick(19, 25)), pick(0.65, 0.9), 12)


def _fitted(island: Island, kind: _Kind, foot: Point, scale: float) -> float | None:
    """The largest scale, up to `scale`, at which it hides nothing."""
    while scale >= kind.smallest:
        outline = (shifted(foot, side * x * scale, y * scale) for x, y in kind.extremes for side in (-1, 1))
        if all(depth_in_play_cell(island, point) <= _OVERHANG for point in outline):
            return scale
        scale -= 0.07
    return None
