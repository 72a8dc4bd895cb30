"""The middle level, with no search. This is the order of his turn; `heuristic` weighs the options."""

from random import Random
from statistics import fmean

from ..engine import Action, Island, View
from ..engine.actions import ASHORE, BOARD, DIG, DRAG, END, FLOAT, MORTAR, WAIT, WALK
from ..engine.analysis import Pirate, State, current_from, known_state
from ..engine.cells import Cell
from .heuristic.currents import land_beside, nearest_land, odds_of_drowning
from .heuristic.distances import crossing_cost, distances_to_cell, throw_to_a_line
from .heuristic.goals import Objective, objective_of
from .heuristic.gunfight import Gunfight
from .heuristic.route_choice import RouteChoice, worth_of_a_push
from .odds import TURN, odds_of_throwing
from .rng import rng_for
from .roles import is_escaping
from .styles import Plain, Style

LATER_SHOT = 0.4  # what a shot that he may get after his walk is worth, against one that he has now
BOAT_WHIM = 6.0  # steps by which his fancy may set one boat before another


class Mate:
    def __init__(self, seed: int = 0, style: type[Style] = Plain) -> None:
        self.seed, self.style = seed, style

    def choose(self, view: View) -> Action:
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        rng, state, history = rng_for(self.seed, view), known_state(view), view.history
        rng.shuffle(legal)  # to break ties at random
        me = state.pirates[state.turn]
        if state.awaiting == "boats":
            return _boat(state, me, legal, rng if self.style.VARIES_BOAT else None)
        if state.awaiting == "route":
            return RouteChoice(state, me, history, self.style).best(legal)
        style = self.style(state, me, history)
        shot = _shot(state, me, legal, style)
        if state.moved:
            return shot or _push(state, legal) or END
        main = _main_action(state, me, [action for action in legal if action.verb not in ("shoot", "mortar")], style)
        return shot if shot and not _saves_his_shot(state, me, shot, main) else main


def _boat(state: State, me: Pirate, boats: list[Action], whim: Random | None) -> Action:
    """One that is near the sites, or that takes his fancy, and not under a rival's pistol."""
    fight = Gunfight(state, me)

    def cost(boat: Action) -> float:
        distances = distances_to_cell(state.island, boat.cells[0])
        way = BOAT_WHIM * whim.random() if whim else fmean(distances[site.cell] for site in state.island.sites)
        return way + fight.danger(boat.cells[0])

    return min(boats, key=cost)


def _main_action(state: State, me: Pirate, actions: list[Action], style: Style) -> Action:
    if len(actions) == 1:
        return actions[0]
    for try_for_the_chest in (DIG, DRAG, BOARD):
        if try_for_the_chest in actions:
            return try_for_the_chest
    island, objective = state.island, objective_of(state, me).lured(state.island, style.lure(), style.MATE_DETOUR)
    if ASHORE in actions:
        return FLOAT if _floating_pays(island, objective, me.at) else ASHORE
    if WAIT in actions:  # he is at the mortar
        return WAIT if objective.steps_left(me.at) == 0 else WALK

    def steps_by(action: Action) -> float:
        far = action.cells[0]
        crossing = island.crossings_from.get(me.at, {}).get(far)  # none if he climbs onto an islet
        return objective.steps_left(far) + (crossing_cost(island, crossing, objective.with_chest) if crossing else 0)

    # He crosses only where the shortest path does. By any other measure he might walk up to it, and turn back.
    over = min((action for action in actions if action != WALK), key=steps_by)
    return WALK if WALK in actions and steps_by(over) > objective.steps_left(me.at) else over


def _floating_pays(island: Island, objective: Objective, swimmer: Cell) -> bool:
    """Whether a turn with the current gains more than a turn's walk. He never risks the sea for it."""

    def steps_left(water: Cell) -> float:
        ashore = min(map(objective.steps_left, nearest_land(island, water)))
        return ashore if land_beside(island, water) else ashore + TURN

    if odds_of_drowning(island, swimmer, 1) > 0:
        return False
    return TURN + fmean(map(steps_left, current_from(island, swimmer))) < steps_left(swimmer)


def _shot(state: State, me: Pirate, legal: list[Action], style: Style) -> Action | None:
    targets = [state.pirates[action.number or 0] for action in legal if action.verb == "shoot"]
    # The pistol is as sure as the mortar, and leaves him a boat or a raft to get away in.
    if MORTAR in legal and not any(is_escaping(state, target) for target in targets):
        return MORTAR
    if not targets:
        return None
    fight, head_start = Gunfight(state, me), 0 if state.moved else TURN

    def worth(target: Pirate) -> float:
        return fight.shot(me.at, target, head_start) + style.mate_leeway * style.target(target)

    return Action("shoot", max(targets, key=worth).seat)


def _saves_his_shot(state: State, me: Pirate, shot: Action, main: Action) -> bool:
    """As a rule he fires first, so that he can use his walk to rob or to take cover."""
    if shot == MORTAR:
        return False
    if main == DIG:  # he will stand where he stands, and once the chest is up a hit may be for good (H7)
        return state.chest == "buried" and state.rules.is_lethal(len(state.pirates))
    if main != WALK:
        return False
    fight, island = Gunfight(state, me), state.island
    worth = {target.seat: fight.shot(me.at, target, TURN) for target in fight.targets}
    later = max(odds_of_throwing(throw_to_a_line(island, me.at, it.at)) * worth[it.seat] for it in fight.targets)
    return LATER_SHOT * later > worth[shot.number or 0]


def _push(state: State, legal: list[Action]) -> Action | None:
    def worth(push: Action) -> float:
        return worth_of_a_push(state, state.pirates[push.number or 0], push.cells[0])

    return max((action for action in legal if action.verb == "push"), key=worth, default=None)
