"""Draws pirates, vessels and dice as the table does, with the same sprites and classes."""

from ...art import Layout
from ...art.grid import Point
from ...engine.cells import Cell
from .examples import Figure, island
from .markup import at, sprite, tag

_FEET = 13  # how far below a cell's centre a figure stands
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))  # of a face's nine spots


def pirate(figure: Figure, point: Point, faces_west: bool) -> str:
    swims = figure.at in island().water
    turned = f"scale({-1 if faces_west else 1} 1)"
    if figure.wounded is not None:
        parts = [
            sprite("splash", "translate(0 8) scale(1.2)") if swims else tag("circle", kind="bed", r=23),
            sprite(f"{figure.pirate}-hurt", f"rotate({-60 - 90 * (3 - figure.wounded)}) scale(.92) translate(0 27)"),
            _badge(figure.wounded, (19, -17)),
        ]
    elif swims:
        parts = [sprite(f"{figure.pirate}-swim", f"{turned} translate(0 4)")]
    else:
        parts = [
            tag("ellipse", kind="base", cy=_FEET, rx=18, ry=8),
            tag("ellipse", kind="coat", cy=_FEET, rx=15.5, ry=6.2),
            sprite(figure.pirate, f"{turned} translate(0 {_FEET})"),
        ]
    if figure.chest:
        parts.append(sprite("chest", "translate(0 -5) scale(.9)"))
    if figure.pieces:
        parts.append(at((22, 20), sprite("piece"), _badge(figure.pieces, (12, 5), "held")))
    return tag("g", at(point, tag("g", *parts, kind="grown")), **{"data-pirate": figure.pirate})


def _badge(count: int, point: Point, kind: str = "") -> str:
    return at(point, tag("circle", r=9), tag("text", str(count), y=4.3), kind=f"badge {kind}".strip())


def boat(layout: Layout, cell: Cell) -> str:
    x, y, angle = layout.boats[cell]
    return at((x, y), tag("g", sprite("boat", f"rotate({angle:.0f})"), kind="grown"))


def raft(layout: Layout, adrift_on: Cell | None) -> str:
    if adrift_on:
        return at(layout.cells[adrift_on], sprite("raft", "translate(0 7) scale(1.25 1.05)"), sprite("chest"))
    x, y, angle = layout.raft
    return at((x, y), sprite("raft", f"rotate({angle:.0f})"))


def die(pips: int) -> str:
    return _face("die", *(tag("circle", cx=(n % 3 - 1) * 11.5, cy=(n // 3 - 1) * 11.5, r=4.2) for n in _PIPS[pips - 1]))


def shot_die(hit: bool) -> str:
    return _face("die shot", tag("circle", kind="ring", r=11) if hit else "")


def _face(kind: str, *marks: str) -> str:
    edge, face = (
        tag("rect", kind=side, x=-22, y=y, width=44, height=44, rx=9) for side, y in (("edge", -19), ("", -22))
    )
    return tag("g", edge, face, *marks, kind=kind)
