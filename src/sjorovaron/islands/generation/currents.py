"""The arrows on the water, and the last stretch of the raft's course with its sea marks."""

from ...engine.cells import Cell
from .draws import NoRoomError
from .sketch import LAND, SEA, WATER, WATERS, Sketch


def has_sea_marks(sketch: Sketch, course: list[Cell]) -> bool:
    banked = [bool(sketch.beside(cell, LAND)) for cell in course[-3:]]
    return banked == [True, True, False] and is_outlet(sketch, course[-1])


def is_outlet(sketch: Sketch, cell: Cell) -> bool:
    """Whether a current may end there."""
    return len(sketch.neighbours[cell]) < 6 or bool(sketch.beside(cell, SEA))


def run_out_to_sea(sketch: Sketch) -> None:
    """Lengthens the course through the sea by as few cells as will give it sea marks."""
    ways = [sketch.currents[0]]
    seen: set[tuple[Cell, ...]] = set()
    for way in ways:
        if has_sea_marks(sketch, way):
            sketch.paint(way[len(sketch.currents[0]) :], WATER)
            sketch.currents[0] = way
            return
        # The more sea round it, the more plainly it leads out.
        for cell in sorted(sketch.beside(way[-1], SEA), key=lambda cell: -len(sketch.beside(cell, SEA))):
            if (last := (*way[-2:], cell)) not in seen and cell not in way and len(ways) < 2000:
                seen.add(last)
                ways.append([*way, cell])
    raise NoRoomError


def add_arrows(sketch: Sketch) -> None:
    """Water with no arrow flows by the shortest way to a current."""
    water = set(sketch.cells(*WATERS))
    arrowed = dict.fromkeys(cell for current in sketch.currents for cell in current)
    steps = sketch.spread(arrowed, water)
    for cell in reversed(steps):
        current = [cell]
        while current[-1] not in arrowed:
            arrowed[current[-1]] = None
            current.append(min(sketch.beside(current[-1], *WATERS), key=steps.__getitem__))
        if len(current) > 1:
            sketch.currents.append(current)
