"""Writes the SVG: shapes, lines and sprites, each over those before it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from itertools import pairwise
from xml.etree import ElementTree

from .grid import Point
from .shapes import Shape, rings

_SVG = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


class Canvas:
    """Keyword arguments are SVG's own attributes, with _ for -."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._markup: list[str] = []

    def add(self, tag: str, **attributes: str | float) -> None:
        self._markup.append(f"<{tag}{_written(attributes)}/>")

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        self._markup.append(f'<g id="{name}">')
        yield
        self._markup.append("</g>\n")

    def fill(self, shape: Shape, colour: str, **attributes: str | float) -> None:
        if path := "".join(f"{_path(ring[:-1])}z" for ring in rings(shape.simplify(0.35, preserve_topology=False))):
            self.add("path", d=path, fill=colour, **attributes)

    def outline(self, shape: Shape, colour: str, width: float, **attributes: str | float) -> None:
        self.fill(shape, "none", stroke=colour, stroke_width=width, **attributes)

    def lines(self, lines: Iterable[Sequence[Point]], colour: str, width: float, **attributes: str | float) -> None:
        if path := "".join(map(_path, lines)):
            self.add("path", d=path, fill="none", stroke=colour, stroke_width=width, **attributes)

    def sprite(self, name: str, at: Point, scale: float = 1, *, turn: float = 0, flip: bool = False) -> None:
        transform = f"translate({at[0]:.0f} {at[1]:.0f})"
        if round(turn):
            transform += f"rotate({turn:.0f})"
        if flip:
            transform += f"scale({-scale:.2g} {scale:.2g})"
        elif scale != 1:
            transform += f"scale({scale:.2g})"
        self.add("use", href=f"#{name}", transform=transform)

    def svg(self) -> str:
        body = "".join(self._markup)
        return (
            f'<svg xmlns="{_SVG}" width="{self.width}" height="{self.height}" viewBox="0 0 {self.width} {self.height}"'
            f' stroke-linecap="round" stroke-linejoin="round">\n<defs>{_definitions(body)}</defs>\n{body}</svg>\n'
        )


def _written(attributes: dict[str, str | float]) -> str:
    return "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())


def _path(points: Sequence[Point]) -> str:
    """In relative steps, which pack far smaller; rounded first, so that no error adds up."""
    tenths = [(round(x * 10), round(y * 10)) for x, y in points]
    steps = " ".join(f"{(x2 - x) / 10:g} {(y2 - y) / 10:g}" for (x, y), (x2, y2) in pairwise(tenths))
    return f"M{tenths[0][0] / 10:g} {tenths[0][1] / 10:g}l{steps}".replace(" -", "-")


def _definitions(body: str) -> str:
    """The sprites that `body` uses, and those that they use in turn."""
    used: set[str] = set()
    wanted = set(_REFERENCE.findall(body))
    while wanted:
        used |= wanted
        wanted = {name for user in wanted for name in _REFERENCE.findall(_sprites()[user])} - used
    return "".join(_sprites()[name] for name in sorted(used))


@cache
def _sprites() -> dict[str, str]:
    """The markup of each element at the top of a sheet in sprites/, by its id."""
    sprites = {}
    for sheet in (files(__package__) / "sprites" / "island").iterdir():
        if sheet.name.endswith(".svg"):
            for sprite in ElementTree.fromstring(sheet.read_bytes()):
                for element in sprite.iter():
                    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
                    element.text = element.tail = None
                sprites[sprite.attrib["id"]] = ElementTree.tostring(sprite, encoding="unicode")
    return sprites
