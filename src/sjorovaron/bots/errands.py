"""Where the mate is going: after the map, to the site, after the chest, to the mortar, or off the island."""

from typing import NamedTuple

from ..engine.analysis import Pirate, State
from ..engine.cells import Cell
from . import getaway
from .chart import FAR, LADEN, UNLADEN, Chart, Goal, arrival, chart_to, chart_to_spot, steps_from
from .currents import footing
from .odds import TURN, odds_of_success
from .roles import can_dig_it_up, rivals

# Haste: what a step nearer to the goal is worth, when it is weighed against shots and cover.
STALKING, CHASING, RUNNING = 1.5, 4.0, 8.0

DUELLING_RANGE = 9  # near enough to rob a rival after a hit, and far enough that he cannot just walk up and fire
PISTOL_RANGE = 7  # he may come this many steps after a runner, and still get a shot at him
EASY_PREY = 4 * TURN  # how much further he goes for pieces that he need not fight for
LONG_ODDS = 2 * TURN  # he still joins a race for them when he is this far behind
PER_PIECE = 0.5  # how much further he goes for each piece
SEARCHING = TURN / odds_of_success("dig")


class Errand(NamedTuple):
    """He heads for whichever goal is the best from where he stops."""

    goals: list[Goal]
    haste: float
    dread: int = UNLADEN

    def steps_left(self, cell: Cell, caution: float = 0) -> float:
        """To a cautious pirate, too near a goal is as bad as too far."""
        return min(
            [abs(chart[cell] - caution * berth) + caution * berth + cost for chart, cost, berth in self.goals],
            default=FAR,
        )


def errand_of(state: State, me: Pirate) -> Errand:
    if state.carrier == me.seat:
        return Errand([*getaway.rated_exits(state, me, me.at).values()], RUNNING, LADEN)
    if can_dig_it_up(state, me):
        # In the very move that completes his map he has yet to read it.
        sites = (state.site,) if state.site else tuple(site.cell for site in state.island.sites)
        return Errand([Goal(chart_to(state.island, sites))], RUNNING)
    if state.chest == "buried":
        return _after_the_map(state, me)
    return Errand([Goal(chart_to_spot(state.island, _where_to_stop_the_chest(state, me)))], CHASING)


def _after_the_map(state: State, me: Pirate) -> Errand:
    island = state.island
    goals = [
        Goal(chart_to_spot(island, cell), -EASY_PREY - PER_PIECE * pieces) for cell, pieces in state.washed_up.items()
    ]
    haste = CHASING if goals else STALKING
    for rival in rivals(state, me):
        # The pieces of a swimmer who is past saving will wash up by his boat (L3).
        chart = chart_to_spot(island, rival.at if footing(island, rival.at) else rival.boat)
        lure = PER_PIECE * rival.pieces
        if rival.pieces and _may_rob(state, me, rival, chart):
            goals.append(Goal(chart, -EASY_PREY - lure))
            haste = CHASING
        elif rival.knows and (rival.pieces or rival.at == state.site):  # he has the map, or is seen to dig
            goals.append(Goal(chart, -lure))
            haste = CHASING
        elif rival.pieces:
            goals.append(Goal(chart, -lure, DUELLING_RANGE))
    return Errand(goals, haste)


def _may_rob(state: State, me: Pirate, victim: Pirate, chart: Chart) -> bool:
    """Whether he has a fair chance to be there before the victim gets up, and before anybody else."""
    if victim.wounded is None:
        return False
    others = [arrival(state.island, chart, rival) for rival in rivals(state, me) if rival is not victim]
    return arrival(state.island, chart, me) <= min([TURN * (victim.wounded + 1), *others]) + LONG_ODDS


def _where_to_stop_the_chest(state: State, me: Pirate) -> Cell:
    """As early on its way as he can get there. If he is too late for all of it, the mortar may do."""
    island, way = state.island, _way_of_the_chest(state, me)
    from_here = chart_to_spot(island, me.at)
    lateness = {cell: steps_from(island, from_here, cell) - due for cell, due in way}
    # An empty raft is no target: he has to stand ready on the bank a turn before it comes (R6).
    adrift = state.raft_is_adrift()
    for cell, late in lateness.items():
        if late <= (-TURN if adrift else PISTOL_RANGE):
            return cell
    manned = any(rival.at == island.mortar for rival in rivals(state, me))
    if not adrift and not manned and from_here[island.mortar] <= way[-1].due + TURN:
        return island.mortar
    return min(lateness, key=lateness.__getitem__)


def _way_of_the_chest(state: State, me: Pirate) -> list[getaway.Waypoint]:
    """Unless he stops it: the rival who can have it first will make off with it."""
    if state.chest == "on_raft":
        return getaway.way_of_the_raft(state, state.raft_at)
    chest = state.chest_at if state.carrier is None else state.pirates[state.carrier].at
    chart = chart_to_spot(state.island, chest)
    taker = min(rivals(state, me), key=lambda rival: arrival(state.island, chart, rival), default=None)
    if taker is None:
        return [getaway.Waypoint(chest, FAR)]
    delay = arrival(state.island, chart, taker) + (SEARCHING if state.chest in ("sunk", "spilled") else 0)
    return getaway.way_of_flight(state, taker, chest, delay)
