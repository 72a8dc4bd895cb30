"""Collects the painting's shapes, lines and sprites as markup, each over those before it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from operator import sub

from .. import svg
from ..grid import Point
from .shapes import Shape, rings


class Canvas:
    """Keyword arguments are SVG attributes, as for `svg.element`."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.markup: list[str] = []

    def add(self, tag: str, **attributes: str | float) -> None:
        self.markup.append(svg.element(tag, **attributes))

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        first = len(self.markup)
        yield
        self.markup[first:] = [svg.element("g", "".join(self.markup[first:]), id=name) + "\n"]

    def fill(self, shape: Shape, colour: str, **attributes: str | float) -> None:
        if path := "".join(f"{_path(ring[:-1])}z" for ring in rings(shape.simplify(0.35, preserve_topology=False))):
            self.add("path", d=path, fill=colour, **attributes)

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
        self.markup.append(svg.sprite(name, transform))


def _path(points: Sequence[Point]) -> str:
    """Relative steps compress far better. The points are rounded first, so that errors do not add up."""
    tenths = [round(10 * along) for point in points for along in point]
    x, y, *steps = map(_number, map(sub, tenths, [0, 0, *tenths]))
    return f"M{x} {y}l{' '.join(steps)}".replace(" -", "-")


@lru_cache(maxsize=4096)
def _number(tenths: int) -> str:
    return f"{tenths / 10:g}"
