"""The painted island with its names, of which any part can be drawn. Lengths are the painting's."""

import re
from functools import partial
from xml.etree.ElementTree import Element, fromstring

from reportlab.pdfbase.pdfmetrics import stringWidth

from ...engine import Island
from ...engine.island_plan import Site
from .. import grid
from ..grid import Point
from ..painting import paint
from ..palette import CREAM, RED, TEXT
from ..placement import site_names
from ..placement.landmarks import landmarks
from .fonts import SERIF, printed_name
from .pen import LEFT, Pen
from .svg_to_pdf import SPRITE_REACH, Box, box_outline

RIBBON = "#f8ecc9"
_TRIM = 24  # of bare sea on each side
_LONGEST_RIBBON = 220


class Board:
    def __init__(self, pen: Pen, island: Island) -> None:
        self.island, self._pen = island, pen
        self.name = printed_name(island.name, pen.language)
        self.site_names = [printed_name(site.name, pen.language) for site in island.sites]
        width, height = grid.size(island)
        self.width, self.height = width - 2 * _TRIM, height - 2 * _TRIM
        self.bounds: Box = _TRIM, _TRIM, width - _TRIM, height - _TRIM
        self.landmarks = landmarks(island)
        self._ribbons = site_names.ribbons(island)
        picture = fromstring(paint(island))
        for element in picture.iter():
            element.tag = element.tag.rpartition("}")[2]
        definitions, *layers = picture
        self._sprites = {sprite.attrib["id"]: sprite for sprite in definitions}
        self._parts = [
            (layer.get("id"), part, _position(part)) for layer in layers for part in layer.iter() if part.tag != "g"
        ]

    def draw(self, window: Box, corner: Point, scale: float) -> None:
        """A part of the board, with the names. The window's top left lies at `corner`."""
        left, top, right, bottom = window
        outline = box_outline((0, 0, right - left, bottom - top))
        with self._pen.at(corner, scale, clip=outline), self._pen.at((-left, -top)):
            self.paint(window)
            for number, site in enumerate(self.island.sites, 1):
                self._ribbon(number, site)

    def paint(self, window: Box, without: str = "") -> None:
        """Leaves out the layer `without`, and the sprites that are far from the window, which would slow a printer."""
        left, top, right, bottom = window
        canvas, reach = self._pen.canvas, SPRITE_REACH
        for layer, part, at in self._parts:
            if layer == without:
                continue
            if at is None:
                canvas.reuse(part, self.bounds, partial(canvas.draw, part, self._sprites))
            elif left - reach < at[0] < right + reach and top - reach < at[1] < bottom + reach:
                canvas.draw(part, self._sprites)

    def _ribbon(self, number: int, site: Site) -> None:
        """Within the room that the layout has left for it, and as near its site as that allows."""
        pen, room, name = self._pen, self._ribbons[site.cell], self.site_names[number - 1]
        half = min(stringWidth(name, SERIF, 12.5) + 32, max(room.width, 50), _LONGEST_RIBBON) / 2
        slack = max(room.width / 2 - half, 0)
        x = min(max(grid.centre(site.cell)[0], room.x - slack), room.x + slack)
        x = min(max(x, self.bounds[0] + half), self.bounds[2] - half)
        with pen.at((x, room.y)):
            pen.shape("path", d=f"M{9 - half}-9H{half}l-5 9 5 9H{9 - half}z", fill=RIBBON, stroke=TEXT)
            pen.text(name, (22 - half, 4), 12.5, align=LEFT, room=2 * half - 31)
            roundel(pen, number, (9 - half, 0), 9.5)


def roundel(pen: Pen, number: int, point: Point, radius: float) -> None:
    """A site's number. With it, one sees at a glance which piece of the map is missing."""
    with pen.at(point, radius / 10):
        pen.shape("circle", r=10, fill=RED, stroke=TEXT)
        pen.text(str(number), (0, 4.8), 15, colour=CREAM)


def _position(part: Element) -> Point | None:
    found = re.match(r"translate\((\S+) (\S+?)\)", part.get("transform", "")) if part.tag == "use" else None
    return (float(found[1]), float(found[2])) if found else None
