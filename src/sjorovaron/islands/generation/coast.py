"""Raises land from the sea: one of a few outlines, turned and bent, with capes, bays and a ragged shore."""

from itertools import pairwise

from ...engine.cells import Cell
from .draws import Draws, NoRoomError
from .sketch import LAND, ROCK, ROW_HEIGHT, SEA, Sketch, centre

Disc = tuple[float, float, float]
"""Its x, y and radius."""

Outline = tuple[tuple[Disc, ...], ...]
"""Strokes of a round brush, each from disc to disc."""

OUTLINES: dict[str, Outline] = {
    "round": (((-3, 0, 8), (3, 0, 8)),),
    "crescent": (((-9, 7, 2), (-10, 0, 4.5), (-4, -5, 6), (4, -5, 6), (10, 0, 4.5), (8, 7, 2)),),
    "lagoon": (((-4, 8, 1.8), (-10, 4, 4), (-7, -4, 6), (4, -5, 5.5), (10, 1, 5), (5, 8, 2.5)),),
    "twins": (((-8, -3, 6), (-8, 3, 6), (0, 0, 2.6), (8, 2, 6), (9, -3, 5)),),
    "clover": (((0, 0, 5), (-9, -5, 5)), ((0, 0, 5), (9, -5, 5)), ((0, 0, 4), (0, 8, 5))),
    "star": (((-12, -6, 2.5), (0, 0, 7), (12, 6, 2.5)), ((-8, 8, 2.5), (0, 0, 6), (8, -8, 3))),
    "serpent": (((-12, 6, 3), (-9, -3, 5.5), (0, 0, 4.5), (9, 3, 5.5), (12, -6, 3)),),
    "hook": (((-6, 1, 8), (0, -3, 6), (9, -5, 3.5), (13, 1, 3), (9, 7, 2.2)),),
    "wedge": (((-7, -5, 5), (-7, 5, 5), (2, 1, 6), (13, -2, 2.5), (-7, -5, 5)),),
    "boot": (((-8, -8, 4), (-7, 3, 6.5), (3, 5, 5), (12, 3, 4)),),
    "claws": (((11, -7, 2.5), (0, -5, 4.5), (-7, 0, 7), (0, 5, 4.5), (12, 5, 3.5)),),
}
DRY_SHARE = 0.48  # of the board
MARGIN = 1.2  # cells of sea round the outline


def raise_land(sketch: Sketch, draws: Draws, outline: Outline) -> None:
    heights = _heights(sketch, draws, _fitted(sketch, draws, outline))
    rim = sketch.spread((cell for cell, around in sketch.neighbours.items() if len(around) < 6), most=3)
    waves = sketch.noise(draws, 2.8)
    for cell, steps in rim.items():  # unevenly, or the coast would follow the board's edge
        heights[cell] -= 2.5 * max(0, 2 + 2.2 * waves[cell] - steps) if steps else 99
    highest = sorted(heights, key=heights.__getitem__, reverse=True)
    sketch.paint((cell for cell in highest[: int(DRY_SHARE * len(highest))] if rim.get(cell) != 0), LAND)
    for _ in range(draws.whole(2, 3) + len(highest) // 400):
        _cut_a_bay(sketch, draws)
    _tidy(sketch)
    _break_straights(sketch, draws)
    _tidy(sketch)


def add_skerries(sketch: Sketch, draws: Draws) -> None:
    """Bare rocks off the coast, clear of the boats and the currents."""
    for _ in range(draws.whole(0, 2 + len(sketch.terrain) // 500)):
        offshore = sketch.spread(cell for cell, kind in sketch.terrain.items() if kind is not SEA)
        busy = sketch.spread([*sketch.boats, *sketch.currents[0]], most=3)
        room = [cell for cell, out in offshore.items() if 3 <= out <= 4 and cell not in busy]
        room = [cell for cell in room if len(sketch.neighbours[cell]) == 6]
        if room:
            sketch.paint(sketch.blob(draws, draws.pick(room), draws.whole(1, 4), room.__contains__), ROCK)


def _fitted(sketch: Sketch, draws: Draws, outline: Outline) -> list[Disc]:
    """The outline's discs, shaken, turned, and stretched to fill the board."""
    slope = draws.between(-1, 1) * draws.share()  # the tangent of half the turn, which spares us sin and cos
    cos, sin = (1 - slope * slope) / (1 + slope * slope), 2 * slope / (1 + slope * slope)
    flip_x, flip_y = draws.pick((-1, 1)), draws.pick((-1, 1))
    discs: list[Disc] = []
    for stroke in outline:
        shaken = [
            (x + draws.between(-1.5, 1.5), y + draws.between(-1.5, 1.5), r * draws.between(0.85, 1.15))
            for x, y, r in stroke
        ]
        for (x, y, r), (x2, y2, r2) in pairwise(shaken):
            discs += [(x + (x2 - x) * n / 3, y + (y2 - y) * n / 3, r + (r2 - r) * n / 3) for n in range(4)]
    discs = [(flip_x * (x * cos - y * sin), flip_y * (x * sin + y * cos), r) for x, y, r in discs]
    left, right = min(x - r for x, _, r in discs), max(x + r for x, _, r in discs)
    top, bottom = min(y - r for _, y, r in discs), max(y + r for _, y, r in discs)
    across = (sketch.columns - 0.5 - 2 * MARGIN) / (right - left)
    down = ((sketch.rows - 1) * ROW_HEIGHT - 2 * MARGIN) / (bottom - top)
    if across <= 0 or down <= 0:
        raise NoRoomError
    return [(MARGIN + (x - left) * across, MARGIN + (y - top) * down, r * (across + down) / 2) for x, y, r in discs]


def _heights(sketch: Sketch, draws: Draws, discs: list[Disc]) -> dict[Cell, float]:
    """Near the shore, about how many cells inland each cell lies."""
    scale = (sketch.columns + sketch.rows) / 54
    swell, ripple = sketch.noise(draws, 5 * scale), sketch.noise(draws, 2.2)
    heights = {}
    for cell in sketch.terrain:
        cx, cy = centre(cell)
        inland = max([(r * r - (x - cx) * (x - cx) - (y - cy) * (y - cy)) / (2 * r) for x, y, r in discs])
        heights[cell] = inland + 1.3 * scale * swell[cell] + 0.9 * ripple[cell]
    return heights


def _cut_a_bay(sketch: Sketch, draws: Draws) -> None:
    """Into a straight stretch of coast, where the land is deep enough to spare it."""
    inland = sketch.spread(sketch.cells(SEA))
    deep = sketch.spread((cell for cell, steps in inland.items() if steps >= 4), most=3)
    straight = [cell for cell in deep if len(sketch.beside(cell, SEA)) == 2]
    if straight:
        cell = draws.pick(straight)
        for _ in range(draws.whole(1, 2 + len(inland) // 900)):
            ahead = draws.shuffled(sketch.beside(cell, LAND))
            sketch.paint([cell, *(near for near in ahead if inland[near] <= inland[cell])], SEA)
            cell = max(ahead, key=inland.__getitem__, default=cell)


def _break_straights(sketch: Sketch, draws: Draws) -> None:
    """Puts a cove or a point in each stretch of coast that looks drawn with a ruler."""
    straight = [cell for cell in sketch.cells(LAND) if len(sketch.beside(cell, SEA)) == 2]
    for stretch in sketch.parts(straight):
        stretch.sort(key=centre)
        for middle in range(draws.whole(1, 2), len(stretch) - 2, 5):
            first, second = stretch[middle : middle + 2]
            shared = [cell for cell in sketch.neighbours[first] if cell in sketch.neighbours[second]]
            behind = [cell for cell in shared if len(sketch.beside(cell, LAND)) == 6]
            ahead = [cell for cell in sketch.beside(first, SEA) if len(sketch.beside(cell, SEA)) == 4]
            if len(ahead) == 2 and all(len(sketch.neighbours[cell]) == 6 for cell in ahead) and draws.chance(0.5):
                sketch.paint(ahead, LAND)
            elif behind:
                sketch.paint([first, second, *behind[: draws.whole(0, 1)]], SEA)


def _tidy(sketch: Sketch) -> None:
    """Leaves one island, with no pond in it and no spit too thin to walk on."""
    for _ in range(2):
        sketch.paint([cell for cell in sketch.cells(LAND) if len(sketch.beside(cell, LAND)) < 2], SEA)
    for part in sketch.parts(sketch.cells(LAND))[1:]:
        sketch.paint(part, SEA)
    for part in sketch.parts(sketch.cells(SEA))[1:]:
        sketch.paint(part, LAND)
