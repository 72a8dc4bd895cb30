"""Draws and writes on the pages. Lengths are in millimetres, and y grows downward as in SVG."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from xml.etree.ElementTree import Element, fromstring

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Paragraph

from ...i18n import translate
from .. import svg
from ..grid import Point
from ..palette import TEXT
from .fonts import SANS, SERIF
from .svg_to_pdf import SvgCanvas

LEFT, MIDDLE, RIGHT = 0, 0.5, 1


class Pen:
    def __init__(self, language: str) -> None:
        self.language = language
        self.canvas = SvgCanvas(SANS, language)
        self._sprites: dict[str, dict[str, Element]] = {}

    def words(self, key: str, /, **blanks: object) -> str:
        return translate(self.language, key, **blanks)

    @contextmanager
    def page(self, width: float, height: float, bookmark: str = "") -> Iterator[None]:
        self.canvas.setPageSize((width * mm, height * mm))
        if bookmark:
            key = str(self.canvas.getPageNumber())
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(bookmark, key)
        self.canvas.transform(mm, 0, 0, -mm, 0, height * mm)
        yield
        self.canvas.showPage()

    @contextmanager
    def at(self, point: Point, scale: float = 1, *, turn: float = 0, clip: str = "") -> Iterator[None]:
        """Moves the origin. `clip` is SVG path data, in the new coordinates."""
        with self.canvas.saved():
            self.canvas.translate(*point)
            self.canvas.rotate(turn)
            self.canvas.scale(scale, scale)
            if clip:
                self.canvas.clip(clip)
            yield

    def shape(self, tag: str, **attributes: str | float) -> None:
        """The arguments are those of `svg.element`."""
        self.canvas.draw(fromstring(svg.element(tag, **attributes)), {})

    def line(self, outline: str, colour: str = TEXT, width: float = 0.2, **attributes: str | float) -> None:
        self.shape("path", d=outline, fill="none", stroke=colour, stroke_width=width, **attributes)

    def sprite(self, name: str, point: Point, scale: float, *, folder: str = "game") -> None:
        use, known = svg.sprite(name), self._sprites.setdefault(folder, {})
        for sprite in fromstring(svg.definitions(use, folder)):
            known.setdefault(sprite.attrib["id"], sprite)
        with self.at(point, scale):
            self.canvas.draw(fromstring(use), known)

    def text(
        self,
        words: str,
        point: Point,
        size: float,
        *,
        font: str = SERIF,
        colour: str = TEXT,
        align: float = MIDDLE,
        room: float = 10_000,
    ) -> None:
        """One line, never read as markup, and smaller if it would be wider than `room`."""
        size *= room / max(room, stringWidth(words, font, size))
        with self.canvas.saved():
            self.canvas.transform(1, 0, 0, -1, *point)
            self.canvas.setFillColor(HexColor(colour))
            line = self.canvas.beginText(-align * stringWidth(words, font, size), 0)
            line.setFont(font, size)
            if font == SERIF:  # ReportLab reads only a variable font's regular weight, and the game's is semibold
                self.canvas.setStrokeColor(HexColor(colour))
                self.canvas.setLineWidth(size / 50)
                self.canvas.setLineJoin(1)
                line.setTextRenderMode(2)
            line.textOut(words)
            self.canvas.drawText(line)

    def paragraph(self, words: str, corner: Point, width: float, size: float = 3.7) -> float:
        """Words between asterisks are bold. Returns where it ends."""
        block = _paragraph(words, size)
        bottom: float = corner[1] + block.wrap(width, 0)[1]
        with self.canvas.saved():
            self.canvas.transform(1, 0, 0, -1, corner[0], bottom)
            block.drawOn(self.canvas, 0, 0)
        return bottom


def paragraph_height(words: str, width: float, size: float) -> float:
    return float(_paragraph(words, size).wrap(width, 0)[1])


def _paragraph(words: str, size: float) -> Paragraph:
    style = ParagraphStyle("text", fontName=SANS, fontSize=size, leading=1.2 * size, textColor=HexColor(TEXT))
    return Paragraph(re.sub(r"\*(.+?)\*", r"<b>\1</b>", escape(words, quote=False)), style)
