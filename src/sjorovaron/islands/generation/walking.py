"""How far it is on foot, with a crossing counted as the steps that its tries and falls cost."""

from collections.abc import Iterable
from heapq import heappop, heappush

from ...engine.cells import Cell
from .sketch import LAND, Sketch

FAR = 999
_CROSSING_STEPS = {"ford": 8, "jump": 12}
_WITH_THE_CHEST = {"ford": 10, "jump": 18}


class Walking:
    """For a sketch whose land and crossings no longer change."""

    def __init__(self, sketch: Sketch, with_chest: bool = False) -> None:
        self._ways = {cell: [(near, 1) for near in sketch.beside(cell, LAND)] for cell in sketch.cells(LAND)}
        for crossing in sketch.crossings:
            for near, far in (crossing.ends, crossing.ends[::-1]):
                self._ways[near].append((far, (_WITH_THE_CHEST if with_chest else _CROSSING_STEPS)[crossing.kind]))

    def steps_from(self, starts: Iterable[Cell]) -> dict[Cell, int]:
        steps = dict.fromkeys(self._ways, FAR)
        heap = [(0, cell) for cell in sorted(starts)]
        while heap:
            so_far, cell = heappop(heap)
            if so_far < steps[cell]:
                steps[cell] = so_far
                for near, more in self._ways[cell]:
                    if steps[near] == FAR:
                        heappush(heap, (so_far + more, near))
        return steps
