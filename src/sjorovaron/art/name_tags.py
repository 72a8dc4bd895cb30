"""The tag by each pirate in a drawn position: his player's name, and his pieces of the map."""

import math
from typing import NamedTuple

import shapely

from ..engine import Island
from . import grid, pieces
from .grid import Point, shifted
from .palette import GOLD, PAPER, TEXT
from .placement import layout
from .svg import at, element, pair, text_width

_FONT_SIZE, _HEIGHT = 15, 24
_ROOM_FOR_PIECES = 38


class Tag(NamedTuple):
    figure: Point
    colour: str
    name: str
    held: int
    to_play: bool


def box(middle: Point, width: float, height: float) -> shapely.Polygon:
    return shapely.box(*shifted(middle, -width / 2, -height / 2), *shifted(middle, width / 2, height / 2))


def draw(island: Island, tags: list[Tag], taken: list[shapely.Polygon], scale: float) -> tuple[str, str]:
    """The lines that lead from the figures to the tags, and the tags, which keep clear of `taken`."""
    figures = [box(shifted(tag.figure, 0, -10 * scale), 50 * scale, 68 * scale) for tag in tags]
    avoid, leaders, plates = shapely.union_all([*taken, *figures]), "", ""
    for figure, colour, name, held, to_play in (tag for tag in tags if tag.name or tag.held):
        extra = _ROOM_FOR_PIECES if held else 0
        width = text_width(name, _FONT_SIZE) + (18 if name else 8) + extra
        feet = shifted(figure, 0, pieces.FEET * scale)
        middle = _place(island, feet, (width + 6) * scale, (_HEIGHT + 6) * scale, avoid)
        avoid |= box(middle, width * scale, _HEIGHT * scale)
        for paint, thickness in ((PAPER, 5), (colour, 2.5)):
            leaders += element("path", d=f"M{pair(feet)}L{pair(middle)}", stroke=paint, stroke_width=thickness)
        shape = element("rect", x=-width / 2, y=-_HEIGHT / 2, width=width, height=_HEIGHT, rx=_HEIGHT / 2)
        plate = element("g", shape, fill=GOLD if to_play else PAPER, stroke=colour, stroke_width=2.5)
        words = pieces.label(name, text_width(name, _FONT_SIZE), x=-extra / 2, y=5, fill=TEXT, font_size=_FONT_SIZE)
        count = at((width / 2 - 31, 0), pieces.map_pieces(held, (18, 0))) if held else ""
        plates += at(middle, plate, words, count, scale=scale)
    return leaders, plates


def _place(island: Island, feet: Point, width: float, height: float, avoid: shapely.Geometry) -> Point:
    """As near below the feet as it can be without covering `avoid`, and if possible no symbol or vessel either."""
    places, ideal = layout(island), shifted(feet, 0, height * 0.9)
    cells = [grid.centre(cell) for cell in (*grid.marked_cells(island), *sorted(island.water))]
    vessels = [(x, y) for x, y, _ in (*places.boats.values(), places.raft)]
    symbols = shapely.union_all([box(point, 36, 36) for point in (*cells, *vessels) if math.dist(point, feet) < 400])

    def cost(middle: Point) -> float:
        plate, leader = box(middle, width, height), shapely.LineString([feet, middle])
        hidden = (plate & avoid).area + (plate & symbols).area / 30
        return math.dist(middle, ideal) + hidden + 3 * (leader & avoid).length

    xs = [min(max(feet[0] + (width + 60) * n / 6, width / 2), places.width - width / 2) for n in range(-4, 5)]
    ys = [min(max(ideal[1] + height * n / 2, height), places.height - height) for n in range(-9, 7)]
    return min(((x, y) for x in xs for y in ys), key=cost)
