"""Draws routes, throws and lines of fire. Each differs in shape or sign, so that none depends on its colour."""

from typing import NamedTuple

from ...art.grid import RADIUS, Point, bearing, between, centre, hexagon, shifted, step
from ...engine.actions import NEEDS
from ...engine.cells import Cell
from .examples import Attempt, Example, Lob, Mark, Route, Shot
from .markup import at, pair, sprite, tag


class Drawn(NamedTuple):
    under: str
    """Goes beneath the figures."""
    over: str


def cells(mark: Mark) -> tuple[Cell, ...]:
    """Those that must be in the picture, from the pirate's own on."""
    match mark:
        case Route():
            return mark.start, *mark.steps
        case Attempt():
            return mark.start, mark.success, mark.failure
        case Shot() | Lob():
            return mark.start, mark.target


def draw(mark: Mark, example: Example) -> Drawn:
    taken = {figure.at for figure in example.figures}

    def beside(cell: Cell) -> Point:
        """Out of the way of whatever is on the cell."""
        return shifted(centre(cell), -19, -24) if cell in taken or cell == example.site else centre(cell)

    start = centre(mark.start)
    match mark:
        case Route(steps=steps):
            numbers = (_number(count, beside(cell), cell == steps[-1]) for count, cell in enumerate(steps, 1))
            return Drawn(_line("route", "M" + "L".join(pair(centre(cell)) for cell in cells(mark))), "".join(numbers))
        case Attempt():
            needs = NEEDS[mark.call]
            low = "1" if needs == 2 else f"1–{needs - 1}"
            success, failure = centre(mark.success), centre(mark.failure)
            # On the cells' corners, so that the cells can be seen, and clear of each other.
            labels = _throws(f"{needs}–6", shifted(success, 0, RADIUS), True)
            labels += _throws(low, shifted(failure, 0, -RADIUS if failure[1] < success[1] else RADIUS), False)
            return Drawn(_outline(mark.success) + _outline(mark.failure), labels)
        case Shot():
            end = centre(mark.stopped_at or mark.target)
            verdict = _verdict(shifted(centre(mark.target), 22, 20), mark.stopped_at is None)
            # Whoever stands in the way has a line of his own already.
            return Drawn("" if mark.stopped_at in taken else _arrow(start, end, mark.stopped_at is None), verdict)
        case Lob():
            end = shifted(centre(mark.target), -24, 8)
            bend = shifted(between(start, end), -130, 0)
            apex = between(between(start, end), bend)
            flight = _line("flight", f"M{pair(start)}Q{pair(bend)} {pair(end)}")
            return Drawn(flight, at(apex, tag("circle", kind="halo", r=17), sprite("ball", "scale(1.8)")))


def _line(kind: str, path: str) -> str:
    return tag("path", kind=f"line rim {kind}", d=path) + tag("path", kind=f"line {kind}", d=path)


def _arrow(start: Point, end: Point, clear: bool) -> str:
    """It ends in a point before its target, or in a bar at what stops it."""
    angle = bearing(start, end)
    # From the north, the target's head comes first.
    tip = step(end, angle, -14 if not clear else -52 if end[1] > start[1] else -26)
    left, right = (step(tip, angle + side * (145 if clear else 90), 11) for side in (-1, 1))
    return _line("fire", f"M{pair(start)}L{pair(tip)}M{pair(left)}L{pair(tip)}L{pair(right)}")


def _number(count: int, point: Point, last: bool) -> str:
    disc = tag("circle", r=14 if last else 11)
    return at(point, disc, tag("text", str(count), y=5.5), kind="step last" if last else "step")


def _verdict(point: Point, good: bool) -> str:
    sign = tag("path", d="M-5 0l3.5 4L5-4" if good else "M-4-4l8 8m0-8l-8 8")
    return at(point, tag("circle", r=10), sign, kind="verdict yes" if good else "verdict no")


def _outline(cell: Cell) -> str:
    return _line("edge", "M" + "L".join(map(pair, hexagon(cell, RADIUS))))


def _throws(pips: str, point: Point, good: bool) -> str:
    half = 16 + 4 * len(pips)
    plate = tag("rect", x=-half, y=-13, width=2 * half, height=26, rx=13)
    return at(point, plate, tag("text", pips, x=9, y=5.5), _verdict((13 - half, 0), good), kind="throws")
