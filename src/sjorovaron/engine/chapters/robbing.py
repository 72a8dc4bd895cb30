"""L. Robbing."""

from collections.abc import Iterable

from ..cells import Cell
from ..events import TookChest, TookPieces
from ..state import Pirate, State


def loot(state: State) -> list[frozenset[Cell]]:
    """For each thing that can be taken, the cells to enter for it. Routes that take different ones differ."""
    found = [frozenset([cell]) for cell in state.washed_up]
    if state.chest == "loose":
        found.append(frozenset([state.chest_at]))
    for pirate in state.pirates:
        if pirate.wounded is not None and (pirate.pieces or pirate.seat == state.carrier):
            found.append(frozenset(_reach(state, pirate)))
    return found


def enter(state: State, pirate: Pirate, route: Iterable[Cell]) -> None:
    """Moves him over land cells, by whatever action, and gives him what lies there."""
    victims = [other for other in state.pirates if other.wounded is not None]
    for cell in route:
        pirate.at = cell
        for victim in victims:
            if cell in _reach(state, victim):
                _rob(state, pirate, victim)
        if cell in state.washed_up:  # L1, L3
            count = state.washed_up.pop(cell)
            pirate.pieces += count
            state.events.append(TookPieces(pirate.seat, None, cell, count))
        if cell == state.chest_at and state.chest == "loose":  # L1
            state.carry_chest(pirate)
            state.events.append(TookChest(pirate.seat, None, cell))
    state.arrived = True


def _reach(state: State, victim: Pirate) -> tuple[Cell, ...]:
    """The wounded are robbed where they lie (L1), or in the water from any cell beside them (L2)."""
    return state.island.neighbours[victim.at] if state.is_swimmer(victim) else (victim.at,)


def _rob(state: State, robber: Pirate, victim: Pirate) -> None:
    if victim.pieces:
        state.events.append(TookPieces(robber.seat, victim.seat, victim.at, victim.pieces))
        robber.pieces, victim.pieces = robber.pieces + victim.pieces, 0
    if state.carrier == victim.seat:
        state.carry_chest(robber)
        state.events.append(TookChest(robber.seat, victim.seat, victim.at))
