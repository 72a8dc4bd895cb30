"""E. Boats and the mortar."""

from ..cells import Cell
from ..events import CastingOff, ChestDropped, Destroyed, Fired
from ..state import NOWHERE, Pirate, State
from . import endings, shooting


def would_cast_off(state: State, pirate: Pirate, cell: Cell) -> bool:
    """E1."""
    return pirate.seat == state.carrier and cell in state.boats and pirate.wounded is None


def cast_off(state: State, pirate: Pirate) -> None:
    """At the end of each main action."""
    if would_cast_off(state, pirate, pirate.at):
        state.casting_off = pirate.seat
        state.extra_turns = 0  # M3
        state.events.append(CastingOff(pirate.seat, pirate.at))


def mans_the_mortar(state: State, pirate: Pirate) -> bool:
    """E4."""
    return state.began_at_mortar and pirate.at == state.island.mortar


def mortar_target(state: State) -> int | None:
    """E4."""
    return state.rider if state.raft_at in state.island.sea_marks else state.casting_off


def fire_mortar(state: State, gunner: Pirate, hits: bool) -> None:
    seat = mortar_target(state)
    assert seat is not None
    target = state.pirates[seat]
    cell = target.at
    state.events.append(Fired(gunner.seat, "mortar", seat, gunner.at, cell, hits))
    if not hits:
        return
    if seat == state.rider:  # E6
        state.events.append(Destroyed("raft", cell))
        state.raft, state.raft_at, state.rider = "gone", NOWHERE, None
        state.lay_chest("sunk", cell)
        state.events.append(ChestDropped(seat, "sunk", cell))
        endings.put_out(state, target, "raft_sunk")
    else:  # E5
        state.events.append(Destroyed("boat", cell))
        state.boats = tuple(boat for boat in state.boats if boat != cell)
        shooting.hit(state, target)

    if cell == state.island.sea_marks[-1]:  # E6
        endings.end_game(state, "raft_sunk")
    elif state.raft == "gone" and not state.boats:  # X2
        endings.end_game(state, "no_escape")
