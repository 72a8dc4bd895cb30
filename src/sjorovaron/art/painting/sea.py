"""The sea: shallows that pale toward the shore, surf, and ornaments such as a ship where there is room."""

import math
from itertools import product
from random import Random

import shapely

from ..grid import Point, centre
from ..palette import DEEP_SEA, FOAM, SHALLOWS
from ..placement import vessels
from .canvas import Canvas
from .regions import Regions
from .shapes import Shape, grown, oval, polylines, rough, scatter, within

# How far from the shore, and in what colour.
_DEPTHS = ((190, "#165877"), (135, "#196380"), (92, "#1e748d"), (60, "#278c9f"), (35, "#3eaab0"), (16, SHALLOWS))
# Each with its width and height, the most important first.
_DECOR = (("ship", 165, 165), ("compass-rose", 130, 150), ("serpent", 130, 56), ("whale", 92, 60), ("gulls", 50, 34))


def paint(canvas: Canvas, regions: Regions, rng: Random) -> None:
    shore = regions.shore
    _depths(canvas, shore)

    still = grown(regions.water, 3)
    for reach, width, dashes, opacity in ((13, 1.7, "52 12 10 16", 0.8), (27, 1.3, "30 34 8 26", 0.45)):
        swell = rough(grown(shore, reach), 1.8, 0.8).boundary - still
        canvas.lines(polylines(swell), FOAM, width, stroke_dasharray=dashes, opacity=opacity)
    canvas.fill(rough(grown(shore, 4.5), 1.4, 0.5), FOAM)

    open_sea = _frame(canvas, 24) - _in_use(regions)
    open_sea = _place_decor(canvas, open_sea)
    for point in scatter(grown(open_sea, -18), 78, rng):
        canvas.sprite(rng.choice(("wave", "wave", "wave", "breaker")), point, rng.uniform(0.8, 1.25))


def _depths(canvas: Canvas, shore: Shape) -> None:
    """Each shade keeps farther from the picture's edge than the one before, so the edge is deep sea all round."""
    canvas.add("rect", width=canvas.width, height=canvas.height, fill=DEEP_SEA)
    coast = shore.simplify(3)
    for number, (reach, colour) in enumerate(_DEPTHS):
        frame = grown(_frame(canvas, 80 + 9 * number), 60)
        depth = rough(grown(grown(coast, reach + 25), -25) & frame, 1 + reach / 24, 1.5 + reach / 70)
        canvas.fill(depth, colour)
    canvas.fill(_frame(canvas, 12), "url(#brushwork)", opacity=0.16)


def _frame(canvas: Canvas, inset: float) -> Shape:
    return shapely.box(inset, inset, canvas.width - inset, canvas.height - inset)


def _in_use(regions: Regions) -> Shape:
    island = regions.island
    boats = [oval(boat[:2], 90, 90) for boat in vessels.boats(island).values()]
    names = [oval(centre(site.cell), 340, 150) for site in island.sites]
    return shapely.union_all([grown(regions.shore, 26), grown(regions.water, 14), *boats, *names])


def _place_decor(canvas: Canvas, open_sea: Shape) -> Shape:
    """Gives each ornament the roomiest spot that is left, or leaves it out. Returns the sea that is still open."""
    points: list[Point] = [(x, y) for y in range(0, canvas.height, 24) for x in range(0, canvas.width, 24)]
    free, edge = within(open_sea, points), open_sea.boundary.simplify(4)
    room = shapely.distance(edge, shapely.points(free)).tolist() if free else []
    roomiest = [point for space, point in sorted(zip(room, free, strict=True), reverse=True) if space > 24]
    taken: list[Point] = []
    for name, width, height in _DECOR:
        apart = [point for point in roomiest if all(math.dist(point, other) > 330 for other in taken)]
        for scale, (x, y) in product((1.25, 1, 0.8), apart[:200]):
            hull = oval((x, y), 1.1 * scale * width, 1.1 * scale * height)
            if open_sea.contains(hull):
                canvas.sprite(name, (x, y), scale)
                taken.append((x, y))
                open_sea -= hull
                break
    return open_sea
