"""The places that a pirate has a reason to head for, as far as he can know."""

from collections.abc import Iterator
from typing import NamedTuple

from ..bots.heuristic.distances import distances_to_cell, steps_from
from ..bots.roles import can_dig_it_up, has_the_chest
from ..bots.search.belief import site_odds
from ..engine import View
from ..engine.analysis import Pirate, State, exits
from ..engine.cells import Cell
from .results import Reason

LIKELY = 0.3  # below this, no one site is worth naming


class Destination(NamedTuple):
    key: str  # of its reason
    cell: Cell
    seat: int | None = None  # whom it concerns

    def steps_from(self, state: State, cell: Cell) -> float:
        return steps_from(state.island, distances_to_cell(state.island, self.cell), cell)

    @property
    def reason(self) -> Reason:
        return Reason(self.key, self.seat, self.cell)


def destinations(view: View, state: State, me: Pirate) -> list[Destination]:
    """The most pressing first."""
    if has_the_chest(state, me):
        return _exits(state, me)
    if state.chest != "buried":
        return list(_in_the_flight(state, me))
    if me.knows and state.site:
        return [Destination("to_site", state.site)]
    return list(_before_the_flight(view, state, me))


def _exits(state: State, carrier: Pirate) -> list[Destination]:
    ways_out = [Destination("to_boat" if cell in state.boats else "to_raft", cell) for cell in exits(state)]
    return sorted(ways_out, key=lambda destination: destination.steps_from(state, carrier.at))


def _in_the_flight(state: State, me: Pirate) -> Iterator[Destination]:
    if state.chest_at or state.raft_is_adrift():
        yield Destination("to_chest", state.chest_at or state.raft_at)
    for rival in state.rivals(me):
        if has_the_chest(state, rival):
            yield Destination("after_chest" if rival.wounded is None else "to_loot", rival.at, rival.seat)
            if rival.seat == state.carrier:
                yield from (Destination("head_off", way_out.cell, rival.seat) for way_out in _exits(state, rival)[:1])
    yield Destination("to_mortar", state.island.mortar)


def _before_the_flight(view: View, state: State, me: Pirate) -> Iterator[Destination]:
    others = sorted(state.rivals(me), key=lambda rival: Destination("", rival.at).steps_from(state, me.at))
    knower = next((rival for rival in others if can_dig_it_up(state, rival)), None)
    if knower and state.site:
        yield Destination("to_dig", state.site, knower.seat)
    elif knower:
        site, odds = max(site_odds(view).items(), key=lambda suspect: suspect[1])
        if odds >= LIKELY:
            yield Destination("to_suspect", site, knower.seat)
    yield from (Destination("to_loot", rival.at, rival.seat) for rival in others if rival.pieces and rival.wounded)
    yield from (Destination("to_washed_up", cell) for cell in state.washed_up)
    if knower:
        yield Destination("after_knower", knower.at, knower.seat)
    yield from (Destination("to_rival", rival.at, rival.seat) for rival in others if rival.pieces)
    if knower:
        yield Destination("to_mortar", state.island.mortar)
