"""A jump is a red arc and a ford a row of stepping stones. Their ends are dashed, and their fall cells marked."""

import math

from shapely import LineString, MultiPoint

from ...engine import Island
from ...engine.island_plan import Crossing
from ..grid import RADIUS, bearing, between, centre, hexagon, step
from ..palette import CREAM, INK, NAVY, RED
from .canvas import Canvas
from .regions import Regions
from .shapes import grown, moved, point_on, polylines, rough
from .spots import rng_at

_END_RADIUS = RADIUS - 5
_ARROW_CLEARANCE = 15


def paint(canvas: Canvas, regions: Regions) -> None:
    island = regions.island
    for fall in sorted({crossing.fall for crossing in island.crossings}):
        canvas.sprite("splash" if fall in island.water else "ravine-floor", centre(fall))
    _ends(canvas, island)
    for number, crossing in enumerate(island.crossings, 1):
        with canvas.group(f"{crossing.kind}-{number}"):
            if crossing.kind == "jump":
                _jump(canvas, island, crossing)
            else:
                _ford(canvas, regions, crossing)


def _ends(canvas: Canvas, island: Island) -> None:
    """On a sound island every islet is an end, so this dashes those too."""
    for end, crossings in island.crossings_from.items():
        colour = RED if any(crossing.kind == "jump" for crossing in crossings.values()) else NAVY
        ring = [hexagon(end, _END_RADIUS)]
        canvas.lines(ring, CREAM, 4.5, opacity=0.6)
        # Two dashes to a side, one of them round the corner.
        canvas.lines(ring, colour, 2.1, stroke_dasharray=_END_RADIUS / 4, stroke_dashoffset=_END_RADIUS / 8)


def _jump(canvas: Canvas, island: Island, crossing: Crossing) -> None:
    arc = _clearest(island, [_arc(crossing, 13, bow) for bow in (23, 8, -8, -23)])
    points = polylines(arc)[0]
    canvas.lines(polylines(moved(arc, 1.5, 3.5)), INK, 4, opacity=0.22)
    canvas.lines([points], CREAM, 6)
    for tip, behind in ((0, 0.1), (1, 0.9)):
        end, shaft = (point_on(arc, share) for share in (tip, behind))
        canvas.sprite("leap", end, turn=bearing(shaft, end))
    canvas.lines([points], RED, 3)


def _ford(canvas: Canvas, regions: Regions, crossing: Crossing) -> None:
    arc = _clearest(regions.island, [_arc(crossing, 18, bow) for bow in (0, -17, 17)])
    canvas.fill(rough(grown(arc, 10), 1, 0.5) & regions.water, "#bfe6cf", opacity=0.85)
    rng = rng_at(*crossing.ends)
    gaps = max(1, round(arc.length / 15.5))
    for stone in sorted((point_on(arc, n / gaps) for n in range(gaps + 1)), key=lambda stone: stone[1]):
        canvas.sprite(
            "stepping-stone", stone, rng.uniform(0.95, 1.2), turn=rng.uniform(-18, 18), flip=rng.random() < 0.5
        )


def _clearest(island: Island, arcs: list[LineString]) -> LineString:
    """The first arc that keeps clear of the water's arrows, or else the one that is farthest from them."""
    arrows = MultiPoint([centre(cell) for cell in island.water])
    return max(arcs, key=lambda arc: min(arc.distance(arrows), _ARROW_CLEARANCE))


def _arc(crossing: Crossing, inset: float, bow: float) -> LineString:
    """From end to end, `inset` short of their centres, and `bow` to the north of the straight line."""
    west, east = sorted(map(centre, crossing.ends))
    heading = bearing(west, east)
    start, end = step(west, heading, inset), step(east, heading, -inset)
    pull = step(between(start, end), heading - 90, 2 * bow * min(1, math.dist(start, end) / 60))
    return LineString([between(between(start, pull, n / 16), between(pull, end, n / 16), n / 16) for n in range(17)])
