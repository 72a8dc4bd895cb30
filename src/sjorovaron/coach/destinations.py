"""The places that a pirate has a reason to head for, as far as he can know, and can reach before it is too late."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple

from ..bots.roles import can_dig_it_up, has_the_chest
from ..bots.search.belief import site_odds
from ..engine import Game, Island, View
from ..engine.actions import BURY
from ..engine.analysis import Pirate, State, exits, play_unchecked, whole_state
from ..engine.cells import Cell
from .results import Reason

LIKELY = 0.3  # below this, no one site is worth naming
PACE = 4  # the cells that a turn is taken to give, on foot or on the raft


class Destination(NamedTuple):
    key: str  # of its reason
    cell: Cell
    seat: int | None = None  # whom it concerns
    within: float = inf
    """How many steps from it he may end this move, and still come in time."""

    @property
    def reason(self) -> Reason:
        return Reason(self.key, self.seat, self.cell)


def steps_between(island: Island, start: Cell, goal: Cell) -> float:
    """As a player counts them: over land, with a crossing as one step. A cell in the water is a step from its banks."""
    steps = _steps_to(island, goal)
    if start in island.land:
        return steps.get(start, inf)
    return 1 + min(steps.get(near, inf) if near in island.land else inf for near in island.neighbours[start])


@lru_cache(maxsize=256)
def _steps_to(island: Island, goal: Cell) -> Mapping[Cell, int]:
    steps, queue = {goal: 0}, [goal]
    for cell in queue:
        for near in (*island.neighbours[cell], *island.crossings_from.get(cell, ())):
            if near in island.land and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def destinations(view: View, state: State, me: Pirate) -> list[Destination]:
    """The most pressing first."""
    if has_the_chest(state, me):
        return [Destination("to_boat" if cell in state.boats else "to_raft", cell) for cell in _exits(state, me)]
    if state.chest != "buried":
        return list(_in_the_flight(state, me))
    if me.knows and state.site:
        return [Destination("to_site", state.site)]
    return list(_before_the_flight(view, state, me))


def _exits(state: State, carrier: Pirate) -> list[Cell]:
    """The nearest first."""
    return sorted(exits(state), key=lambda cell: steps_between(state.island, carrier.at, cell))


def _turns_left(state: State) -> float:
    """How many more turns the pirate to act gets, if nobody stops the chest."""
    island = state.island

    def on_the_raft(next_cell: int) -> int:
        return ceil((len(island.course) - next_cell + 1) / PACE) - 1

    def by_way_of(way_out: Cell, carrier: Pirate) -> float:
        steps = steps_between(island, carrier.at, way_out)
        walking = (carrier.wounded or 0) + (ceil(steps / PACE) if steps < inf else inf)
        return max(1, walking) if way_out in state.boats else walking + on_the_raft(island.course.index(island.launch))

    if state.casting_off is not None:
        return 0
    if state.raft == "afloat":
        return on_the_raft(island.course.index(state.raft_at) + 1)
    if state.carrier is None:
        return inf
    return min((by_way_of(way_out, state.pirates[state.carrier]) for way_out in exits(state)), default=inf)


def _in_the_flight(state: State, me: Pirate) -> Iterator[Destination]:
    if not (turns := _turns_left(state)):
        return
    if state.chest_at or state.raft_is_adrift():
        yield Destination("to_chest", state.chest_at or state.raft_at, within=1 + PACE * (turns - 1))
    for rival in state.rivals(me):
        if has_the_chest(state, rival):
            yield _to_loot(state, rival)
            yield Destination("after_chest", rival.at, rival.seat)
            if rival.seat == state.carrier:
                yield from (
                    Destination("head_off", cell, rival.seat, PACE * turns) for cell in _exits(state, rival)[:1]
                )
    if not state.raft_is_adrift():
        yield from _to_mortar(state, me, turns)


def _before_the_flight(view: View, state: State, me: Pirate) -> Iterator[Destination]:
    others = sorted(state.rivals(me), key=lambda rival: steps_between(state.island, me.at, rival.at))
    knower = next((rival for rival in others if can_dig_it_up(state, rival)), None)
    if knower and state.site:
        yield Destination("to_dig", state.site, knower.seat)
    elif knower:
        site, odds = max(site_odds(view).items(), key=lambda suspect: suspect[1])
        if odds >= LIKELY and _has_neared(view, knower, site):
            yield Destination("to_suspect", site, knower.seat)
    yield from (_to_loot(state, rival) for rival in others if rival.pieces)
    yield from (Destination("to_washed_up", cell) for cell in state.washed_up)
    if knower:
        yield Destination("after_knower", knower.at, knower.seat)
    yield from (Destination("to_rival", rival.at, rival.seat) for rival in others if rival.pieces)
    if knower:
        yield from _to_mortar(state, me, inf)


def _to_loot(state: State, rival: Pirate) -> Destination:
    """He must be reached before he gets up, so there is no time at all if he stands."""
    within = -1 if rival.wounded is None else PACE * (rival.wounded + state.extra_turns)
    return Destination("to_loot", rival.at, rival.seat, within)


def _to_mortar(state: State, me: Pirate, turns: float) -> Iterator[Destination]:
    """It can be fired only in the turn after he comes there (E4)."""
    mortar = state.island.mortar
    if mortar not in state.standing_cells(without=me.seat):
        yield Destination("to_mortar", mortar, within=PACE * (turns - 1))


def _has_neared(view: View, knower: Pirate, site: Cell) -> bool:
    """Since he read the map."""
    then = whole_state(Game(view.island, len(view.snapshot()["pirates"]), view.rules))
    for action in (BURY[0], *view.history[1:]):  # any site will do, since nobody has dug
        play_unchecked(then, action)
        if then.pirates[knower.seat].knows:
            break
    return steps_between(view.island, knower.at, site) < steps_between(view.island, then.pirates[knower.seat].at, site)
