"""The rules page's pictures: a crop of the painted island, with the pieces and the marks over it."""

from functools import cache
from typing import NamedTuple

from ...art import pieces
from ...art.grid import RADIUS, centre, hexagon, size
from ...art.svg import at, element, pair, sprite
from ...engine.cells import Cell
from . import overlays
from .examples import EXAMPLES, LEGEND, Example, Figure, Route, island

PAINTING = "rules/island.svg"

_ASPECT = 4 / 3
_NARROWEST = 320
_MARGIN = 52  # round the outermost cells' centres: a figure is taller than its cell
_SWATCH = 84


class Picture(NamedTuple):
    view_box: str
    markup: str


@cache
def pictures() -> dict[str, Picture]:
    return {name: _picture(example) for name, example in EXAMPLES.items()}


@cache
def legend() -> dict[str, Picture]:
    return {kind: _swatch(kind, cell) for kind, cell in LEGEND.items()}


def dice() -> dict[str, Picture]:
    faces = {"die": overlays.die(5), "hit": overlays.shot_die(True), "miss": overlays.shot_die(False)}
    return {name: Picture("-30 -29 60 60", face) for name, face in faces.items()}


def _picture(example: Example) -> Picture:
    marked = [cell for mark in example.marks for cell in overlays.cells(mark)]
    frame = x, y, width, _ = _frame([*marked, *(figure.at for figure in example.figures), *example.also_shows])
    drawn = [overlays.draw(mark, example) for mark in example.marks]

    # The one who acts looks where he is going, and the others look at him.
    actor = example.figures[0]
    figures = (
        _figure(figure, faces_west=centre(seen)[0] < centre(figure.at)[0])
        for figure in sorted(example.figures, key=lambda figure: centre(figure.at)[1])
        for seen in [marked[1] if marked and figure is actor else actor.at]
    )
    throws = (len(mark.steps) for mark in example.marks if isinstance(mark, Route))
    return _crop(
        frame,
        *(pieces.boat(island(), cell) for cell in example.boats),
        pieces.raft(island(), example.empty_raft, sprite("chest")),
        *(under for under, _ in drawn),
        at(centre(example.site), sprite("cross")) if example.site else "",
        *figures,
        *(over for _, over in drawn),
        *(at((x + width - 32, y + 31), overlays.die(pips)) for pips in throws),
    )


def _figure(figure: Figure, faces_west: bool) -> str:
    return at(
        centre(figure.at),
        pieces.pirate(figure.pirate, figure.wounded, figure.at in island().water, faces_west=faces_west),
        pieces.wound_badge(figure.wounded),
        sprite("chest", "translate(0 -5) scale(.9)") if figure.chest else "",
        at((22, 20), pieces.map_pieces(figure.pieces, (12, 5))) if figure.pieces else "",
    )


def _swatch(kind: str, cell: Cell) -> Picture:
    x, y = centre(cell)
    frame = [round(x - _SWATCH / 2), round(y - _SWATCH / 2), _SWATCH, _SWATCH]
    outline = element("polygon", class_="outline", points=" ".join(map(pair, hexagon(cell, RADIUS))))
    return _crop(frame, {"land": outline, "jetty": pieces.raft(island())}.get(kind, ""))


def _frame(cells: list[Cell]) -> list[int]:
    """A view box round the cells. All have the same aspect ratio, and none is so close that its figures grow huge."""
    xs, ys = zip(*map(centre, cells), strict=True)
    width = max(_NARROWEST, max(xs) - min(xs) + 2 * _MARGIN, (max(ys) - min(ys) + 2 * _MARGIN) * _ASPECT)
    height = width / _ASPECT
    return list(map(round, ((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height)))


def _crop(frame: list[int], *overlay: str) -> Picture:
    width, height = size(island())
    painting = element("image", href=PAINTING, width=width, height=height)
    return Picture(" ".join(map(str, frame)), "".join((painting, *overlay)))
