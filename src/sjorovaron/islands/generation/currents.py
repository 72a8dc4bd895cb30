"""Gives every water cell an arrow that leads to the sea, and keeps the arrows that were drawn."""

from itertools import pairwise

from ...engine.cells import Cell
from .sketch import LAND, SEA, WATER, WATERS, Sketch

Arrows = dict[Cell, Cell]
"""From a cell to the next downstream. "" points out to sea."""

PUDDLE = 2  # cells; so small a pool is filled in, if its ditch would be longer


def drawn_arrows(sketch: Sketch) -> Arrows:
    """All but those that leave the water, skip a cell, contradict an earlier one or close a circle."""
    arrows: Arrows = {}
    for current in sketch.currents:
        for cell, after in pairwise(current):
            fits = sketch.terrain[cell] in WATERS and after in sketch.beside(cell, *WATERS)
            if fits and cell not in arrows and downstream(arrows, after)[-1] != cell:
                arrows[cell] = after
    return arrows


def downstream(arrows: Arrows, cell: Cell) -> list[Cell]:
    cells = [cell]
    while cell := arrows.get(cell, ""):
        cells.append(cell)
    return cells


def is_outlet(sketch: Sketch, cell: Cell) -> bool:
    """Whether a current may end there."""
    return len(sketch.neighbours[cell]) < 6 or bool(sketch.beside(cell, SEA))


def digging_costs(sketch: Sketch) -> dict[Cell, float]:
    """What it costs to lead water through each cell. Water is nearly free, and what is in use is the last resort."""
    used = sketch.in_use()
    near_a_place = sketch.spread(sketch.places(), most=1)
    return {
        cell: 0.02 if kind in WATERS else 99 if cell in used else 1.5 if cell in near_a_place else 1
        for cell, kind in sketch.terrain.items()
        if kind is not SEA
    }


def add_arrows(sketch: Sketch) -> None:
    """The course stays as it is. Water with no way out gets a ditch."""
    drainage = _Drainage(sketch)
    drawn = [cell for current in sketch.currents for cell in current if sketch.terrain[cell] in WATERS]
    ends = [cell for cell in dict.fromkeys(drawn) if not drainage.arrows.get(cell)]
    for end in sorted(ends, key=lambda end: not is_outlet(sketch, end)):
        drainage.lead_out(drainage.way_out([end]))
    for pool in sketch.parts(cell for cell in sketch.cells(*WATERS) if cell not in drainage.drained):
        drainage.drain(pool)

    # A current ends in an earlier one, and the springs come before the cells below them.
    sketch.currents, listed = [], set()
    for cell in (*drawn, *reversed(drainage.drained)):
        current = [cell]
        while current[-1] and current[-1] not in listed:
            listed.add(current[-1])
            current.append(drainage.arrows.get(current[-1], ""))
        if len(current) > 1:
            sketch.currents.append([*filter(None, current)])


class _Drainage:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.arrows = drawn_arrows(sketch)
        self.costs = digging_costs(sketch) | dict.fromkeys(self.arrows, 3)
        self.exits = {cell for cell in self.costs if is_outlet(sketch, cell)}
        self.drained: dict[Cell, None] = {}
        """The cells whose water reaches the sea."""
        self.lead_out(sketch.currents[0][-1:])

    def way_out(self, starts: list[Cell]) -> list[Cell]:
        return self.sketch.cheapest_path(starts, self.exits, self.costs)

    def lead_out(self, way: list[Cell]) -> None:
        """It ends at the sea, or in water that is drained."""
        self.sketch.paint([cell for cell in way if self.sketch.terrain[cell] not in WATERS], WATER)
        self.arrows.update(pairwise(way))
        if way[-1] not in self.drained:
            self.arrows[way[-1]] = ""
        upstream = way[::-1]
        for cell in upstream:
            if cell not in self.drained:
                self.drained[cell] = None
                self.exits.add(cell)
                upstream += [near for near in self.sketch.neighbours[cell] if self.arrows.get(near) == cell]

    def drain(self, pool: list[Cell]) -> None:
        sketch = self.sketch
        if not self._drained_round(pool):
            seaward = max(pool, key=lambda cell: len(sketch.beside(cell, SEA)))
            way = self.way_out([seaward] if seaward in self.exits else pool)
            if len(pool) <= PUDDLE and len(pool) < sum(sketch.terrain[cell] not in WATERS for cell in way):
                sketch.paint(pool, LAND)
                self.costs.update(dict.fromkeys(pool, 1))
                return
            self.lead_out(way)
        steps = sketch.spread(self._drained_round(pool), set(pool))
        for cell, count in steps.items():
            if count:
                self.lead_out([cell, next(near for near in sketch.neighbours[cell] if steps.get(near) == count - 1)])

    def _drained_round(self, pool: list[Cell]) -> list[Cell]:
        return [cell for cell in self.sketch.spread(pool, most=1) if cell in self.drained]
