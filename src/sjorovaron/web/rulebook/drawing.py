"""Puts a picture together: a crop of the painted island, with the pieces and the marks over it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ... import art
from ...art.grid import centre, hexagon
from ...engine.cells import Cell
from . import marks, pieces
from .examples import EXAMPLES, LEGEND, Example, Route, island
from .markup import at, pair, sprite, tag

PAINTING = "rules/island.svg"

_SHAPE = 4 / 3
_NARROWEST = 320
_MARGIN = 52  # round the outermost cells' centres: a figure is taller than its cell
_SWATCH = 84


class Frame(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Picture(NamedTuple):
    view_box: str
    markup: str


@cache
def pictures() -> dict[str, Picture]:
    layout = art.layout(island())
    return {name: _picture(example, layout) for name, example in EXAMPLES.items()}


@cache
def legend() -> dict[str, Picture]:
    layout = art.layout(island())
    return {kind: _swatch(kind, cell, layout) for kind, cell in LEGEND.items()}


def dice() -> dict[str, Picture]:
    faces = {"die": pieces.die(5), "hit": pieces.shot_die(True), "miss": pieces.shot_die(False)}
    return {name: Picture("-30 -29 60 60", face) for name, face in faces.items()}


def _picture(example: Example, layout: art.Layout) -> Picture:
    marked = [cell for mark in example.marks for cell in marks.cells(mark)]
    frame = _frame([*marked, *(figure.at for figure in example.figures), *example.also_shows])
    drawn = [marks.draw(mark, example) for mark in example.marks]

    # The one who acts looks where he is going, and the others look at him.
    actor = example.figures[0]
    figures = (
        pieces.pirate(figure, centre(figure.at), centre(seen)[0] < centre(figure.at)[0])
        for figure in sorted(example.figures, key=lambda figure: centre(figure.at)[1])
        for seen in [marked[1] if marked and figure is actor else actor.at]
    )
    throws = (len(mark.steps) for mark in example.marks if isinstance(mark, Route))
    return _crop(
        frame,
        layout,
        *(pieces.boat(layout, cell) for cell in example.boats),
        pieces.raft(layout, example.empty_raft),
        *(mark.under for mark in drawn),
        at(centre(example.site), sprite("cross")) if example.site else "",
        *figures,
        *(mark.over for mark in drawn),
        *(at((frame.x + frame.width - 32, frame.y + 31), pieces.die(pips)) for pips in throws),
    )


def _swatch(kind: str, cell: Cell, layout: art.Layout) -> Picture:
    x, y = centre(cell)
    frame = Frame(round(x - _SWATCH / 2), round(y - _SWATCH / 2), _SWATCH, _SWATCH)
    outline = tag("polygon", kind="outline", points=" ".join(map(pair, hexagon(cell, layout.radius))))
    return _crop(frame, layout, outline if kind == "land" else "", pieces.raft(layout, None) if kind == "jetty" else "")


def _frame(cells: Iterable[Cell]) -> Frame:
    """All have the same shape, and none is so close that its figures grow huge."""
    xs, ys = zip(*map(centre, cells), strict=True)
    width = max(_NARROWEST, max(xs) - min(xs) + 2 * _MARGIN, (max(ys) - min(ys) + 2 * _MARGIN) * _SHAPE)
    height = width / _SHAPE
    return Frame(*map(round, ((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height)))


def _crop(frame: Frame, layout: art.Layout, *overlay: str) -> Picture:
    painting = tag("image", href=PAINTING, width=layout.width, height=layout.height)
    return Picture(" ".join(map(str, frame)), "".join((painting, *overlay)))
