"""H. Shots and wounds."""

from collections.abc import Iterable
from typing import Final

from ..actions import Action
from ..cells import Cell
from ..events import ChestDropped, FellOffRaft, Fired, GotUp, Pushed, SatOut, Wounded
from ..island import Island
from ..rules import MAX_PLAYERS
from ..state import Pirate, State
from . import endings, water

_SHOOT: Final = [Action("shoot", seat) for seat in range(MAX_PLAYERS)]


def is_armed(state: State, pirate: Pirate) -> bool:
    """H1, and one shot a turn (T1)."""
    return not (state.shot_spent or pirate.wounded is not None or pirate.out or state.is_swimmer(pirate))


def line_of_fire(island: Island, start: Cell, shields: set[Cell]) -> list[Cell]:
    """H2: the cells that a shot from `start` reaches, or can come from. `shields` are where the unwounded are."""
    return [cell for cell, between in island.lines_from(start).items() if shields.isdisjoint(between)]


def seats_in_line(state: State, pirates: Iterable[Pirate]) -> dict[Cell, list[int]]:
    """For each cell, those of the pirates who would have a line of fire to the pirate to act, if he moved there."""
    shields = state.standing_cells(without=state.turn)
    seats: dict[Cell, list[int]] = {}
    for pirate in pirates:
        for cell in line_of_fire(state.island, pirate.at, shields):
            seats.setdefault(cell, []).append(pirate.seat)
    return seats


def choices(state: State, pirate: Pirate) -> list[Action]:
    """H1, H2."""
    lines, shots = state.island.lines_from(pirate.at), []
    for target in state.pirates:
        if target.at in lines and target.wounded is None and state.standing_cells().isdisjoint(lines[target.at]):
            shots.append(_SHOOT[target.seat])
    return shots


def hits_kill(state: State) -> bool:
    """H7."""
    return state.chest != "buried" and state.rules.is_lethal(len(state.pirates))


def shoot(state: State, pirate: Pirate, target: Pirate, hits: bool) -> None:
    state.events.append(Fired(pirate.seat, "pistol", target.seat, pirate.at, target.at, hits))
    if hits:
        hit(state, target)


def hit(state: State, target: Pirate) -> None:
    if state.casting_off == target.seat:  # E3
        state.casting_off = None
    lethal = hits_kill(state)
    if state.rider == target.seat:  # R4, R5
        state.rider, state.keeper = None, target.seat
        if not lethal:
            target.at = water.behind_the_raft(state)
            state.events.append(FellOffRaft(target.seat, state.raft_at, target.at))
    if not lethal:  # H4
        target.wounded = state.rules.wound_turns
        state.events.append(Wounded(target.seat, target.at, target.wounded))
        return
    if state.carrier == target.seat:
        state.lay_chest("loose", target.at)
        state.events.append(ChestDropped(target.seat, "loose", target.at))
    endings.put_out(state, target, "shot")


def sit_out(state: State, pirate: Pirate) -> None:
    """H4: the count drops when his main action is done."""
    if pirate.wounded:
        pirate.wounded -= 1
        state.events.append(SatOut(pirate.seat, pirate.wounded))


def get_up(state: State, pirate: Pirate) -> None:
    """H5."""
    if pirate.wounded == 0:
        pirate.wounded = None
        state.events.append(GotUp(pirate.seat, pirate.at))


def wounded_on_his_cell(state: State, pirate: Pirate) -> list[Pirate]:
    """H6: the wounded on the land cell that his main action has just brought him to."""
    if not state.arrived:
        return []
    return [other for other in state.pirates if other.at == pirate.at and other.wounded is not None]


def pushes(state: State, pirate: Pirate) -> list[Action]:
    if pirate.at not in state.island.waterside:
        return []
    return [
        Action("push", target.seat, (cell,))
        for target in wounded_on_his_cell(state, pirate)
        for cell in state.island.neighbours[pirate.at]
        if cell in state.island.water
    ]


def push(state: State, pirate: Pirate, target: Pirate, cell: Cell) -> None:
    water.sweep(state, target, cell)
    state.events.append(Pushed(pirate.seat, target.seat, pirate.at, target.at))
