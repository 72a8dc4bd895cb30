"""The deckhand plays as a child does: straight for the goal, with never a thought of cover."""

from random import Random

from ..engine import Action, View
from ..engine.actions import ASHORE, BOARD, DIG, DRAG, END, MORTAR, WALK
from ..engine.analysis import Pirate, State, exits, known_state, loot
from ..engine.cells import Cell, distance
from .chart import Chart, chart_to, toll, within_a_throw
from .currents import footing
from .gunfight import firing_cells
from .roles import has_the_chest, rivals
from .whims import whims

# The odds that he notices something.
SEES_A_NEIGHBOUR = 0.6
SEES_A_SHOT_BEFORE_MOVING = 0.15  # he is eager to throw the die
SEES_A_SHOT_AFTER_MOVING = 0.25
SEES_A_WINDING_ROUTE = 0.2  # one that uses up the throw by going round about

MISCOUNT = 7.0  # he may take a cell for this many steps further from the goal than it is
IN_PLAIN_SIGHT = 8  # steps; any further off, he forgets that another's boat or the raft would do


class Deckhand:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        whim, state = whims(self.seed, view), known_state(view)
        whim.shuffle(legal)  # of equals he takes the first
        me = state.pirates[state.turn]
        if state.awaiting == "boats":
            return legal[0]
        if state.awaiting == "route":
            return _route(state, me, legal, whim)
        if shot := _shot(state, me, legal, whim):
            return shot
        if state.moved:
            return next((action for action in legal if action.verb == "push"), END)
        return _main_action(state, me, [action for action in legal if action.verb != "shoot"])


def _shot(state: State, me: Pirate, legal: list[Action], whim: Random) -> Action | None:
    """At whoever has the most, of those whom he notices."""
    if MORTAR in legal:
        return MORTAR
    targets = [state.pirates[action.number or 0] for action in legal if action.verb == "shoot"]
    noticed = [target for target in targets if whim.random() < _odds_of_noticing(state, me, target)]
    if not noticed:
        return None
    return Action("shoot", max(noticed, key=lambda target: (has_the_chest(state, target), target.pieces)).seat)


def _odds_of_noticing(state: State, me: Pirate, target: Pirate) -> float:
    if state.casting_off == target.seat:
        return 1
    if distance(me.at, target.at) == 1:
        return 1 if has_the_chest(state, target) else SEES_A_NEIGHBOUR
    return SEES_A_SHOT_AFTER_MOVING if state.moved else SEES_A_SHOT_BEFORE_MOVING


def _main_action(state: State, me: Pirate, actions: list[Action]) -> Action:
    if len(actions) == 1:
        return actions[0]
    for obvious in (DIG, DRAG, BOARD, ASHORE):
        if obvious in actions:
            return obvious
    chart = _chart(state, me)
    ways_over = {action.cells[0]: action for action in actions if action.cells}
    if WALK not in actions:  # on an islet, or climbing onto one
        return ways_over[min(ways_over, key=chart.__getitem__)]
    for far, action in ways_over.items():
        if chart[far] + toll(state.island, state.island.crossings_from[me.at][far]) <= chart[me.at]:
            return action
    return WALK


def _route(state: State, me: Pirate, routes: list[Action], whim: Random) -> Action:
    chart, least = _chart(state, me), within_a_throw(state.island, me.at)
    hoards = loot(state)
    escapers = [rival for rival in rivals(state, me) if state.casting_off == rival.seat and not state.shot_spent]
    last_chances = set().union(*(firing_cells(state, me, escaper) for escaper in escapers))
    sees_winding_routes = whim.random() < SEES_A_WINDING_ROUTE

    def appeal(route: Action) -> tuple[float, ...]:
        """The first that differs decides."""
        stop = route.cells[-1]
        takings = sum(not hoard.isdisjoint(route.cells) for hoard in hoards)
        seen = sees_winding_routes or least[stop] >= state.steps - 1
        return takings, stop in last_chances, seen, chart[stop] == 0, -chart[stop] - MISCOUNT * whim.random()

    return max(routes, key=appeal)


def _chart(state: State, me: Pirate) -> Chart:
    return chart_to(state.island, tuple(cell for goal in _goals(state, me) for cell in footing(state.island, goal)))


def _goals(state: State, me: Pirate) -> list[Cell]:
    """He heads for the nearest of these, as they lie now: he never looks ahead to where they are going."""
    if state.carrier == me.seat:
        exit_in_sight = chart_to(state.island, exits(state))[me.at] <= IN_PLAIN_SIGHT
        return [me.boat] if me.boat in exits(state) and not exit_in_sight else list(exits(state))
    if state.chest != "buried":
        return [state.chest_at or state.raft_at or state.pirates[state.carrier or 0].at]
    if me.knows and state.site:
        return [state.site]
    return [*state.washed_up, *(rival.at for rival in rivals(state, me) if rival.pieces)]
