"""A jump is a red arc through the air, a ford a row of stepping stones. Their ends are dashed."""

import math
from random import Random

from sjorovaron.engine import Island
from sjorovaron.engine.plan import Crossing

from .canvas import Canvas
from .geography import Geography
from .grid import RADIUS, Point, bearing, between, cell_under, centre, hexagon, shifted, step
from .palette import CREAM, INK, NAVY, RED

_DASHED = RADIUS - 5
_ARROW_CLEARANCE = 15


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    island = geography.island
    _ends(canvas, island)
    for number, crossing in enumerate(island.crossings, 1):
        with canvas.group(f"{crossing.kind}-{number}"):
            if crossing.kind == "jump":
                _jump(canvas, crossing)
            else:
                _ford(canvas, island, crossing, rng)


def _ends(canvas: Canvas, island: Island) -> None:
    """On a sound island every islet is an end, so this dashes those too."""
    for end, crossings in island.crossings_from.items():
        colour = RED if any(crossing.kind == "jump" for crossing in crossings.values()) else NAVY
        ring = [hexagon(end, _DASHED)]
        canvas.lines(ring, CREAM, 4.5, opacity=0.6)
        # Two dashes to a side, one of them round the corner.
        canvas.lines(ring, colour, 2.1, stroke_dasharray=_DASHED / 4, stroke_dashoffset=_DASHED / 8)


def _jump(canvas: Canvas, crossing: Crossing) -> None:
    west, east = sorted(map(centre, crossing.ends))
    heading = bearing(west, east)
    start, end = step(west, heading, 13), step(east, heading, -13)
    # Bowed enough to clear the arrow of the water beneath.
    pull = step(between(start, end), heading - 90, min(46, 0.55 * math.dist(start, end)))
    arc = [between(between(start, pull, n / 16), between(pull, end, n / 16), n / 16) for n in range(17)]
    canvas.lines([[shifted(point, 1.5, 3.5) for point in arc]], INK, 4, opacity=0.22)
    canvas.lines([arc], CREAM, 6)
    canvas.sprite("leap", start, turn=bearing(arc[2], start))
    canvas.sprite("leap", end, turn=bearing(arc[-3], end))
    canvas.lines([arc], RED, 3)


def _ford(canvas: Canvas, island: Island, crossing: Crossing, rng: Random) -> None:
    near, far = map(centre, crossing.ends)
    heading = bearing(near, far)
    start, end = step(near, heading, 21), step(far, heading, -21)
    gaps = max(1, round(math.dist(start, end) / 12))
    for n in range(gaps + 1):
        stone = between(start, end, n / gaps)
        canvas.sprite("stepping-stone", _round_arrow(island, stone, heading), rng.uniform(0.9, 1.05))


def _round_arrow(island: Island, stone: Point, heading: float) -> Point:
    """The stone, moved aside if it would lie on an arrow."""
    cell = cell_under(island, stone)
    while cell is not None and cell in island.water and math.dist(stone, centre(cell)) < _ARROW_CLEARANCE:
        stone = step(stone, heading + 90, 1)
    return stone
