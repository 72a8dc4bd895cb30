"""Draws our own SVG on a ReportLab canvas, as vectors. It knows only the SVG that the painting and sprites use."""

import cmath
import math
import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from itertools import product
from xml.etree.ElementTree import Element

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfdoc import PDFFormXObject, PDFResourceDictionary
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from svg.path import Arc, Close, CubicBezier, Line, Move, QuadraticBezier, parse_path

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Style = Mapping[str, str]

SPRITE_REACH = 160  # no sprite reaches farther from its origin
_INHERITED = {
    "color": "#000", "fill": "#000", "fill-opacity": "1", "fill-rule": "nonzero", "opacity": "1", "paint-order": "fill",
    "stroke": "none", "stroke-dasharray": "", "stroke-dashoffset": "0", "stroke-linecap": "round",
    "stroke-linejoin": "round", "stroke-opacity": "1", "stroke-width": "1",
}  # fmt: skip
_GEOMETRY = {"id", "href", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")


class SvgCanvas(Canvas):  # type: ignore[misc]
    """Each sprite is stored in the file once, as a form, however often it is drawn."""

    def __init__(self, font: str, language: str) -> None:
        super().__init__("", initialFontName=font, lang=language, invariant=True, pdfVersion=(1, 4))
        self._forms: dict[Hashable, str] = {}

    @contextmanager
    def saved(self) -> Iterator[None]:
        self.saveState()
        yield
        self.restoreState()

    def reuse(self, key: Hashable, bounds: Box, draw: Callable[[], None]) -> None:
        """Calls `draw` the first time, and after that refers to what it drew."""
        if key not in self._forms:
            self._forms[key] = f"f{len(self._forms)}"
            self.beginForm(self._forms[key], *bounds)
            draw()
            self.endForm()
        self.doForm(self._forms[key])

    def _setXObjects(self, thing: object) -> None:  # noqa: N802
        """ReportLab leaves a form's transparency out of its resources, and the form then comes out opaque."""
        super()._setXObjects(thing)
        if isinstance(thing, PDFFormXObject):
            resources = PDFResourceDictionary()
            resources.basicFonts()
            vars(resources).update(XObject=thing.XObjects or {}, ExtGState=vars(thing)["ExtGState"] or {})
            thing.Resources = resources

    def clip(self, outline: str) -> None:
        """`outline` is SVG path data."""
        self.clipPath(self._path(outline), stroke=0, fillMode=FILL_NON_ZERO)

    def draw(self, element: Element, sprites: Mapping[str, Element], inherited: Style = _INHERITED) -> None:
        """`sprites` are the elements that it may refer to, by id."""
        own = {name: value for name, value in element.items() if name not in _GEOMETRY}
        if unknown := own.keys() - _INHERITED.keys():
            raise NotImplementedError(f"The SVG attributes {sorted(unknown)} cannot be printed")
        # A group's opacity is handed down to its parts, which differs from SVG only where they overlap.
        style = {**inherited, **own, "opacity": f"{float(inherited['opacity']) * float(own.get('opacity', 1)):g}"}
        with self.saved():
            self._transform(element.get("transform", ""))
            if element.tag == "g":
                for child in element:
                    self.draw(child, sprites, style)
            elif element.tag == "use":
                if "x" in element.attrib or "y" in element.attrib:
                    self.translate(*_lengths(element, "x", "y"))
                sprite, reach = sprites[element.attrib["href"][1:]], SPRITE_REACH
                bounds = -reach, -reach, reach, reach
                self.reuse((sprite, *style.values()), bounds, lambda: self.draw(sprite, sprites, style))
            elif style["fill"].startswith("url(#"):
                self._tile(_outline(element), sprites[style["fill"][5:-1]], style["opacity"])
            else:
                self._paint(self._path(_outline(element)), style)

    def _transform(self, transform: str) -> None:
        for name, arguments in re.findall(r"(\w+)\((.*?)\)", transform):
            match name, _numbers(arguments):
                case "translate", [x, *y]:
                    self.translate(x, sum(y))
                case "scale", [x, *y]:
                    self.scale(x, y[0] if y else x)
                case "rotate", [angle]:
                    self.rotate(angle)
                case "rotate", [angle, x, y]:
                    self._transform(f"translate({x} {y}) rotate({angle}) translate({-x} {-y})")
                case "matrix", [a, b, c, d, e, f]:
                    self.transform(a, b, c, d, e, f)
                case _:
                    raise NotImplementedError(f"The SVG transform {transform} cannot be printed")

    def _paint(self, path: PDFPathObject, style: Style) -> None:
        fill, stroke, opacity = style["fill"] != "none", style["stroke"] != "none", float(style["opacity"])
        if fill:
            self.setFillColor(HexColor(_colour(style, "fill")), opacity * float(style["fill-opacity"]))
        if stroke:
            self.setStrokeColor(HexColor(_colour(style, "stroke")), opacity * float(style["stroke-opacity"]))
            self.setLineWidth(float(style["stroke-width"]))
            self.setLineCap(("butt", "round", "square").index(style["stroke-linecap"]))
            self.setLineJoin(("miter", "round", "bevel").index(style["stroke-linejoin"]))
            if dashes := _numbers(style["stroke-dasharray"]):
                self.setDash(dashes, float(style["stroke-dashoffset"]))
        if stroke and style["paint-order"] == "stroke":
            self.drawPath(path, stroke=1, fill=0)
            stroke = False
        rule = FILL_EVEN_ODD if style["fill-rule"] == "evenodd" else FILL_NON_ZERO
        self.drawPath(path, stroke=int(stroke), fill=int(fill), fillMode=rule)

    def _tile(self, outline: str, pattern: Element, opacity: str) -> None:
        """ReportLab has no pattern fill, so the tiles are laid one by one. The pattern may be turned."""
        width, height = _lengths(pattern, "width", "height")
        angle = sum(_numbers(pattern.get("patternTransform", "")))
        corners = [part.end * cmath.rect(1, -math.radians(angle)) for part in parse_path(outline)]
        columns = [math.floor(corner.real / width) for corner in corners]
        rows = [math.floor(corner.imag / height) for corner in corners]
        tile = Element("g", opacity=opacity)
        tile.extend(pattern)
        self.clip(outline)
        self.rotate(angle)
        for column, row in product(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)):
            with self.saved():
                self.translate(column * width, row * height)
                self.reuse((pattern, opacity), (0, 0, width, height), lambda: self.draw(tile, {}))

    def _path(self, outline: str) -> PDFPathObject:
        path = self.beginPath()
        for part in parse_path(outline):
            start, end = part.start, part.end
            match part:
                case Move():
                    path.moveTo(end.real, end.imag)
                case Close():
                    path.close()
                case Line():
                    path.lineTo(end.real, end.imag)
                case CubicBezier(control1=first, control2=second):
                    _curve(path, first, second, end)
                case QuadraticBezier(control=pull):
                    _curve(path, (start + 2 * pull) / 3, (end + 2 * pull) / 3, end)
                case Arc():
                    _arc(path, part)
        return path


def _curve(path: PDFPathObject, first: complex, second: complex, end: complex) -> None:
    path.curveTo(first.real, first.imag, second.real, second.imag, end.real, end.imag)


def _arc(path: PDFPathObject, arc: Arc) -> None:
    """As four curves, each through four evenly spaced points of the arc."""
    for quarter in range(4):
        a, b, c, d = (arc.point((3 * quarter + step) / 12) for step in range(4))
        _curve(path, (-5 * a + 18 * b - 9 * c + 2 * d) / 6, (2 * a - 9 * b + 18 * c - 5 * d) / 6, d)


def _outline(element: Element) -> str:
    """Any shape as path data."""
    match element.tag:
        case "path":
            return element.attrib["d"]
        case "circle" | "ellipse":
            x, y, r, rx, ry = _lengths(element, "cx", "cy", "r", "rx", "ry")
            half = f"A{r or rx} {r or ry} 0 0 1"
            return f"M{x - (r or rx)} {y}{half} {x + (r or rx)} {y}{half} {x - (r or rx)} {y}z"
        case "rect":
            x, y, width, height, r = _lengths(element, "x", "y", "width", "height", "rx")
            if not r:
                return box_outline((x, y, x + width, y + height))
            across, down, bend = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
            top_and_right = f"M{x + r} {y}h{across}{bend} {r} {r}v{down}{bend} {-r} {r}"
            return f"{top_and_right}h{-across}{bend} {-r} {-r}v{-down}{bend} {r} {-r}z"
    raise NotImplementedError(f"The SVG element {element.tag} cannot be printed")


def box_outline(box: Box) -> str:
    left, top, right, bottom = box
    return f"M{left} {top}H{right}V{bottom}H{left}z"


def _colour(style: Style, name: str) -> str:
    colour = style["color"] if style[name] == "currentColor" else style[name]
    return "#" + "".join(digit * 2 for digit in colour[1:]) if len(colour) == 4 else colour


def _lengths(element: Element, *names: str) -> list[float]:
    return [float(element.get(name, 0)) for name in names]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]
