"""Where the mate is going: after the map, to the site, after the chest, to the mortar, or off the island."""

from typing import NamedTuple

from ...engine import Island
from ...engine.analysis import Pirate, State
from ...engine.cells import Cell
from ..odds import SEARCHING, TURN
from ..roles import can_dig_it_up
from . import escape_paths
from .currents import nearest_land
from .distances import FAR, Distances, Goal, arrival, distances_to, distances_to_cell, first_rival, steps_from

# Urgency: what a step nearer to the goal is worth, when it is weighed against shots and cover.
STALKING, CHASING, RUNNING = 1.5, 4.0, 8.0

DUELLING_RANGE = 9  # near enough to rob a rival after a hit, and far enough that he cannot just walk up and fire
PISTOL_RANGE = 7  # he may come this many steps after a runner, and still get a shot at him
FREE_LOOT = 4 * TURN  # how much further he goes for pieces that he need not fight for
MAY_LAG = 2 * TURN  # he still joins a race for them when he is this far behind
PER_PIECE = 0.5  # how much further he goes for each piece


class Objective(NamedTuple):
    """Alternative goals: he heads for whichever is the best from where he stops."""

    goals: list[Goal]
    urgency: float
    with_chest: bool = False

    def steps_left(self, cell: Cell, caution: float = 0) -> float:
        """To a cautious pirate, too near a goal is as bad as too far."""
        left = [abs(steps[cell] - caution * gap) + caution * gap + cost for steps, cost, gap in self.goals]
        return min(left, default=FAR)

    def lured(self, island: Island, lure: Cell | None, detour: float) -> "Objective":
        """With one more goal, for which he goes so many steps further."""
        if not lure:
            return self
        distances = distances_to(island, nearest_land(island, lure), self.with_chest)
        cost = max((goal.cost for goal in self.goals), default=0) - detour
        return self._replace(goals=[*self.goals, Goal(distances, cost)])


def objective_of(state: State, me: Pirate) -> Objective:
    if state.carrier == me.seat:
        return Objective([*escape_paths.rated_exits(state, me, me.at).values()], RUNNING, with_chest=True)
    if can_dig_it_up(state, me):
        # In the very move that completes his map he has yet to read it.
        sites = (state.site,) if state.site else tuple(site.cell for site in state.island.sites)
        return Objective([Goal(distances_to(state.island, sites))], RUNNING)
    if state.chest == "buried":
        return _after_the_map(state, me)
    return Objective([Goal(distances_to_cell(state.island, _where_to_stop_the_chest(state, me)))], CHASING)


def _after_the_map(state: State, me: Pirate) -> Objective:
    island = state.island
    heaps = state.washed_up.items()
    goals = [Goal(distances_to_cell(island, cell), -FREE_LOOT - PER_PIECE * pieces) for cell, pieces in heaps]
    urgency = CHASING if goals else STALKING
    for rival in state.rivals(me):
        # The pieces of a swimmer who is past saving will wash up by his boat (L3).
        distances = distances_to_cell(island, rival.at if nearest_land(island, rival.at) else rival.boat)
        bonus = PER_PIECE * rival.pieces
        if rival.pieces and _may_rob(state, me, rival, distances):
            goals.append(Goal(distances, -FREE_LOOT - bonus))
            urgency = CHASING
        elif rival.knows and (rival.pieces or rival.at == state.site):  # he has the map, or is seen to dig
            goals.append(Goal(distances, -bonus))
            urgency = CHASING
        elif rival.pieces:
            goals.append(Goal(distances, -bonus, DUELLING_RANGE))
    return Objective(goals, urgency)


def _may_rob(state: State, me: Pirate, victim: Pirate, distances: Distances) -> bool:
    """Whether he has a fair chance to be there before the victim gets up, and before anybody else."""
    if victim.wounded is None:
        return False
    deadline = min(TURN * (victim.wounded + 1), first_rival(state, me, victim, distances))
    return arrival(state.island, distances, me) <= deadline + MAY_LAG


def _where_to_stop_the_chest(state: State, me: Pirate) -> Cell:
    """As early on its way as he can get there. If he is too late for all of it, the mortar may do."""
    island, way = state.island, _path_of_the_chest(state, me)
    from_here = distances_to_cell(island, me.at)
    lateness = {cell: steps_from(island, from_here, cell) - due for cell, due in way}
    # An empty raft is no target: he has to stand ready on the bank a turn before it comes (R6).
    adrift = state.raft_is_adrift()
    for cell, late in lateness.items():
        if late <= (-TURN if adrift else PISTOL_RANGE):
            return cell
    manned = any(rival.at == island.mortar for rival in state.rivals(me))
    if not adrift and not manned and from_here[island.mortar] <= way[-1].due + TURN:
        return island.mortar
    return min(lateness, key=lateness.__getitem__)


def _path_of_the_chest(state: State, me: Pirate) -> list[escape_paths.Waypoint]:
    """Unless he stops it: the rival who can have it first will make off with it."""
    if state.chest == "on_raft":
        return escape_paths.path_of_the_raft(state, state.raft_at)
    chest = state.chest_at if state.carrier is None else state.pirates[state.carrier].at
    distances = distances_to_cell(state.island, chest)
    taker = min(state.rivals(me), key=lambda rival: arrival(state.island, distances, rival), default=None)
    if taker is None:
        return [escape_paths.Waypoint(chest, FAR)]
    delay = arrival(state.island, distances, taker) + (SEARCHING if state.chest in ("sunk", "spilled") else 0)
    return escape_paths.path_of_flight(state, taker, chest, delay)
