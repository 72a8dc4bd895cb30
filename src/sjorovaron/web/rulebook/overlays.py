"""What explains a picture: routes, dice and lines of fire. They differ in shape, so none depends on colour."""

from ...art.grid import RADIUS, Point, bearing, between, centre, hexagon, shifted, step
from ...art.svg import at, element, pair, sprite, text
from ...engine.actions import NEEDS
from ...engine.cells import Cell
from .examples import Attempt, Example, Mark, MortarShot, Route, Shot

_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))  # of a face's nine spots


def cells(mark: Mark) -> tuple[Cell, ...]:
    """The cells that must be in the picture, from the pirate's own on."""
    match mark:
        case Route():
            return mark.start, *mark.steps
        case Attempt():
            return mark.start, mark.success, mark.failure
        case Shot() | MortarShot():
            return mark.start, mark.target


def draw(mark: Mark, example: Example) -> tuple[str, str]:
    """The markup that goes under the figures, and the markup that goes over them."""
    taken = {figure.at for figure in example.figures}

    def beside(cell: Cell) -> Point:
        """Out of the way of whatever is on the cell."""
        return shifted(centre(cell), -19, -24) if cell in taken or cell == example.site else centre(cell)

    start = centre(mark.start)
    match mark:
        case Route(steps=steps):
            numbers = (_number(count, beside(cell), cell == steps[-1]) for count, cell in enumerate(steps, 1))
            return _line("route", "M" + "L".join(pair(centre(cell)) for cell in cells(mark))), "".join(numbers)
        case Attempt():
            needs = NEEDS[mark.call]
            low = "1" if needs == 2 else f"1–{needs - 1}"
            success, failure = centre(mark.success), centre(mark.failure)
            # On the cells' corners, so that the cells can be seen, and clear of each other.
            labels = _pips_label(f"{needs}–6", shifted(success, 0, RADIUS), True)
            labels += _pips_label(low, shifted(failure, 0, -RADIUS if failure[1] < success[1] else RADIUS), False)
            return _outline(mark.success) + _outline(mark.failure), labels
        case Shot():
            end = centre(mark.stopped_at or mark.target)
            verdict = _tick_or_cross(shifted(centre(mark.target), 22, 20), mark.stopped_at is None)
            # Whoever stands in the way has a line of his own already.
            return "" if mark.stopped_at in taken else _arrow(start, end, mark.stopped_at is None), verdict
        case MortarShot():
            end = shifted(centre(mark.target), -24, 8)
            bend = shifted(between(start, end), -130, 0)
            apex = between(between(start, end), bend)
            flight = _line("flight", f"M{pair(start)}Q{pair(bend)} {pair(end)}")
            return flight, at(apex, element("circle", class_="halo", r=17), sprite("ball", "scale(1.8)"))


def _line(kind: str, path: str) -> str:
    return element("path", class_=f"line rim {kind}", d=path) + element("path", class_=f"line {kind}", d=path)


def _arrow(start: Point, end: Point, clear: bool) -> str:
    """It ends in a point before its target, or in a bar at what stops it."""
    angle = bearing(start, end)
    # From the north, the target's head comes first.
    tip = step(end, angle, -14 if not clear else -52 if end[1] > start[1] else -26)
    left, right = (step(tip, angle + side * (145 if clear else 90), 11) for side in (-1, 1))
    return _line("fire", f"M{pair(start)}L{pair(tip)}M{pair(left)}L{pair(tip)}L{pair(right)}")


def _number(count: int, point: Point, last: bool) -> str:
    disc = element("circle", r=14 if last else 11)
    return at(point, disc, text(str(count), y=5.5), class_="step last" if last else "step")


def _tick_or_cross(point: Point, good: bool) -> str:
    sign = element("path", d="M-5 0l3.5 4L5-4" if good else "M-4-4l8 8m0-8l-8 8")
    return at(point, element("circle", r=10), sign, class_="verdict yes" if good else "verdict no")


def _outline(cell: Cell) -> str:
    return _line("edge", "M" + "L".join(map(pair, hexagon(cell, RADIUS))))


def _pips_label(pips: str, point: Point, good: bool) -> str:
    half = 16 + 4 * len(pips)
    plate = element("rect", x=-half, y=-13, width=2 * half, height=26, rx=13)
    return at(point, plate, text(pips, x=9, y=5.5), _tick_or_cross((13 - half, 0), good), class_="throws")


def die(pips: int) -> str:
    spots = (element("circle", cx=(n % 3 - 1) * 11.5, cy=(n // 3 - 1) * 11.5, r=4.2) for n in _PIPS[pips - 1])
    return _die_face("die", *spots)


def shot_die(hit: bool) -> str:
    return _die_face("die shot", element("circle", class_="ring", r=11) if hit else "")


def _die_face(kind: str, *signs: str) -> str:
    edge = element("rect", class_="edge", x=-22, y=-19, width=44, height=44, rx=9)
    return element("g", edge, element("rect", x=-22, y=-22, width=44, height=44, rx=9), *signs, class_=kind)
