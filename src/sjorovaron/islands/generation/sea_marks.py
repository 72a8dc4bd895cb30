"""Ends the raft's course as the rules need: two cells by a bank, and a last one in open water."""

from collections.abc import Iterator

from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from .draws import NoRoomError
from .sketch import LAND, OBSTACLES, ROCK, SEA, WATER, WATERS, Sketch

MOST_ENDINGS = 600
REPAINTING = 3  # what a repainted cell costs, where a cell of current in the sea costs 1


def add_sea_marks(sketch: Sketch, least_length: int) -> None:
    """Runs the course on, or cuts it short, wherever that changes least."""
    used = {*sketch.places(), *sketch.ends()}
    options = []
    for course, cost in _endings(sketch):
        if len(course) >= least_length and (changes := _changes(sketch, course, used)) is not None:
            options.append((cost + REPAINTING * len(changes), course, changes))
            if not options[-1][0]:
                break
    if not options:
        raise NoRoomError
    _, course, changes = min(options, key=lambda option: option[0])
    cut_off = sketch.currents[0][len(course) :]
    sketch.currents[:1] = [course, cut_off] if cut_off else [course]
    sketch.paint([cell for cell in course if sketch.terrain[cell] is SEA], WATER)
    sketch.terrain.update(changes)

    first, second = (sketch.beside(mark, LAND) for mark in course[-3:-1])
    sketch.spared.update([bank for bank in first if bank in second][:1] or (first[0], second[0]))


def _endings(sketch: Sketch) -> Iterator[tuple[list[Cell], float]]:
    course = sketch.currents[0]
    ways, seen = [(course, 0.0)], set()
    for way, cost in ways:
        yield way, cost
        for cell in sketch.beside(way[-1], SEA, *WATERS):
            if len(ways) < MOST_ENDINGS and (last := (*way[-2:], cell)) not in seen and cell not in way:
                seen.add(last)
                # The more sea round a cell, the more plainly it leads out.
                step = 1.3 - len(sketch.beside(cell, SEA)) / 20 if sketch.terrain[cell] is SEA else 0.3
                ways.append(([*way, cell], cost + step + sum(near in way[-4:-1] for near in sketch.neighbours[cell])))
    for cut in range(1, min(len(course), MOST_ENDINGS)):
        yield course[:-cut], 2 + cut / 100


def _changes(sketch: Sketch, course: list[Cell], used: set[Cell]) -> dict[Cell, Terrain] | None:
    """The cells to repaint for the course to end there; None if it cannot."""
    *banked, last = marks = course[-3:]
    changes = dict.fromkeys(sketch.beside(last, LAND), ROCK)
    if not used.isdisjoint(changes):
        return None
    if len(sketch.neighbours[last]) == 6 and all(near in course for near in sketch.beside(last, SEA)):
        shallows = [cell for cell in sketch.beside(last, WATER) if cell not in course]
        if changes or len(shallows) < 3:
            return None
        changes[shallows[1]] = SEA
    for mark in banked:
        if all(changes.get(near, sketch.terrain[near]) is not LAND for near in sketch.neighbours[mark]):
            banks = [near for near in sketch.neighbours[mark] if near not in sketch.neighbours[last]]
            banks = [near for near in banks if sketch.terrain[near] in OBSTACLES]
            if not banks:
                return None
            changes[max(banks, key=lambda bank: bank in sketch.neighbours[marks[1]])] = LAND
    return changes
