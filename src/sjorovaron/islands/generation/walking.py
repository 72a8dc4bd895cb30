"""How far it is on foot, with a crossing counted as the steps that its tries and falls cost."""

from heapq import heappop, heappush

from ...engine.cells import Cell
from .sketch import LAND, Sketch

Steps = dict[Cell, int]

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
        self._searched: dict[tuple[Cell, ...], tuple[Steps, dict[Cell, Cell]]] = {}

    def steps_to(self, *goals: Cell) -> Steps:
        """From each land cell to the nearest goal."""
        return self._search(goals)[0]

    def towards(self, goal: Cell, start: Cell, most: int) -> Cell:
        """How far one gets in so many steps."""
        steps, onward = self._search((goal,))
        cell, least = start, steps[start] - most
        while (after := onward.get(cell)) and steps[after] >= least:
            cell = after
        return cell

    def _search(self, goals: tuple[Cell, ...]) -> tuple[Steps, dict[Cell, Cell]]:
        if goals not in self._searched:
            steps, onward = dict.fromkeys(self._ways, FAR) | dict.fromkeys(goals, 0), {}
            heap = [(0, cell) for cell in sorted(goals)]
            while heap:
                so_far, cell = heappop(heap)
                for near, more in self._ways[cell]:
                    if so_far + more < steps[near]:
                        steps[near], onward[near] = so_far + more, cell
                        heappush(heap, (so_far + more, near))
            self._searched[goals] = steps, onward
        return self._searched[goals]
