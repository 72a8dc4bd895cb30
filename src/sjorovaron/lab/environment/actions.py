"""The action space: a fixed number for every action that a seat can ever have."""

from collections import Counter
from itertools import product

from ...engine import Action, Island, View
from ...engine.analysis import known_state, loot
from ...engine.cells import DIRECTIONS, Cell, Offset, axial

Slot = tuple[object, ...]

_PLAIN = ("walk", "ashore", "float", "dig", "drag", "board", "sail", "rest", "wait", "mortar", "drift", "end")
_WITHIN_A_THROW = [(q, r) for q, r in product(range(-6, 7), repeat=2) if 0 < max(abs(q), abs(r), abs(q + r)) <= 6]


class ActionNumbers:
    """Cells and rivals are relative to the pirate who acts, so a number means the same to every seat."""

    def __init__(self, island: Island, players: int) -> None:
        rivals = range(1, players)
        # Each rival leaves loot in at most one place, and a route takes it or does not.
        routes_to_a_stop = range(2 ** len(rivals))
        slots: list[Slot] = [
            *((verb,) for verb in _PLAIN),
            *(("boat", boat) for boat in island.boats),
            *(("cross", crossing.ends) for crossing in island.crossings),
            *product(["climb"], DIRECTIONS),
            *product(["shoot"], rivals),
            *product(["push"], rivals, DIRECTIONS),
            *product(["go"], routes_to_a_stop, _WITHIN_A_THROW),
        ]
        self._numbers = {slot: number for number, slot in enumerate(slots)}

    def __len__(self) -> int:
        return len(self._numbers)

    def legal(self, view: View) -> dict[int, Action]:
        state = known_state(view)
        here, loot_cells = state.pirates[state.turn].at, loot(state)
        routes_so_far: Counter[Cell] = Counter()

        def takings(action: Action) -> int:
            return sum(not cells.isdisjoint(action.cells) for cells in loot_cells)

        def slot(action: Action) -> Slot:
            rival = ((action.number or 0) - state.turn) % len(state.pirates)
            match action.verb, action.cells:
                case "boat", (boat,):
                    return "boat", boat
                case "jump" | "wade", (far,):
                    return "cross", state.island.crossings_from[here][far].ends
                case "climb", (islet,):
                    return "climb", _offset(here, islet)
                case "shoot", _:
                    return "shoot", rival
                case "push", (water,):
                    return "push", rival, _offset(here, water)
                case "go", (*_, stop):
                    routes_so_far[stop] += 1
                    return "go", routes_so_far[stop] - 1, _offset(here, stop)
            return (action.verb,)

        # So the first route to each stop is the one that takes the most on the way.
        richest_first = sorted(view.legal_actions(), key=takings, reverse=True)
        return {self._numbers[slot(action)]: action for action in richest_first}


def _offset(start: Cell, end: Cell) -> Offset:
    (q, r), (q2, r2) = axial(start), axial(end)
    return q2 - q, r2 - r
