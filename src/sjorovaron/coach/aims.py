"""Where a pirate has cause to go, as far as he can know."""

from collections.abc import Iterator
from typing import NamedTuple

from ..bots.chart import chart_to_spot, steps_from
from ..bots.roles import can_dig_it_up, has_the_chest, rivals
from ..bots.suspicion import suspects
from ..engine import View
from ..engine.analysis import Pirate, State, exits
from ..engine.cells import Cell

LIKELY = 0.3  # below this, no one site is worth naming


class Aim(NamedTuple):
    key: str  # of its reason
    cell: Cell
    seat: int | None = None  # whom it concerns

    def steps_from(self, state: State, cell: Cell) -> float:
        return steps_from(state.island, chart_to_spot(state.island, self.cell), cell)


def aims(view: View, state: State, me: Pirate) -> list[Aim]:
    """The most pressing first."""
    if has_the_chest(state, me):
        return _exits(state, me)
    if state.chest != "buried":
        return list(_in_the_flight(state, me))
    if me.knows and state.site:
        return [Aim("to_site", state.site)]
    return list(_before_the_flight(view, state, me))


def _exits(state: State, carrier: Pirate) -> list[Aim]:
    ways_out = [Aim("to_boat" if cell in state.boats else "to_raft", cell) for cell in exits(state)]
    return sorted(ways_out, key=lambda aim: aim.steps_from(state, carrier.at))


def _in_the_flight(state: State, me: Pirate) -> Iterator[Aim]:
    if state.chest_at or state.raft_is_adrift():
        yield Aim("to_chest", state.chest_at or state.raft_at)
    for rival in rivals(state, me):
        if has_the_chest(state, rival):
            yield Aim("after_chest" if rival.wounded is None else "to_loot", rival.at, rival.seat)
            if rival.seat == state.carrier:
                yield from (Aim("head_off", way_out.cell, rival.seat) for way_out in _exits(state, rival)[:1])
    yield Aim("to_mortar", state.island.mortar)


def _before_the_flight(view: View, state: State, me: Pirate) -> Iterator[Aim]:
    others = sorted(rivals(state, me), key=lambda rival: Aim("", rival.at).steps_from(state, me.at))
    knower = next((rival for rival in others if can_dig_it_up(state, rival)), None)
    if knower and state.site:
        yield Aim("to_dig", state.site, knower.seat)
    elif knower:
        site, odds = max(suspects(view).items(), key=lambda suspect: suspect[1])
        if odds >= LIKELY:
            yield Aim("to_suspect", site, knower.seat)
    yield from (Aim("to_loot", rival.at, rival.seat) for rival in others if rival.pieces and rival.wounded)
    yield from (Aim("to_washed_up", cell) for cell in state.washed_up)
    if knower:
        yield Aim("after_knower", knower.at, knower.seat)
    yield from (Aim("to_rival", rival.at, rival.seat) for rival in others if rival.pieces)
    if knower:
        yield Aim("to_mortar", state.island.mortar)
