"""The weakest level. He plays as a child does: straight for the goal, missing some shots and ignoring cover."""

import math
from random import Random

from ..engine import Action, View
from ..engine.actions import ASHORE, BOARD, DIG, DRAG, END, MORTAR, WALK
from ..engine.analysis import Pirate, State, exits, known_state, loot
from ..engine.cells import Cell, distance
from .heuristic.currents import nearest_land
from .heuristic.distances import Distances, crossing_cost, distances_to, distances_to_cell, steps_from, within_a_throw
from .heuristic.gunfight import firing_cells
from .rng import rng_for
from .roles import has_the_chest
from .styles import Plain, Style

# The odds that he notices something.
SEES_A_NEIGHBOUR = 0.6
SEES_A_SHOT_BEFORE_MOVING = 0.15  # he is eager to throw the die
SEES_A_SHOT_AFTER_MOVING = 0.25
SEES_A_WINDING_ROUTE = 0.2  # one that uses up the throw on a detour
KEEN_EYE = 2.5  # times as likely for a shot that his style likes, and as unlikely for one that it does not

MISCOUNT = 7.0  # he may take a cell for this many steps further from the goal than it is
IN_PLAIN_SIGHT = 8  # steps; any further off, he forgets that another's boat or the raft would do


class Deckhand:
    def __init__(self, seed: int = 0, style: type[Style] = Plain) -> None:
        self.seed, self.style = seed, style

    def choose(self, view: View) -> Action:
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        rng, state = rng_for(self.seed, view), known_state(view)
        rng.shuffle(legal)  # to break ties at random
        me = state.pirates[state.turn]
        if state.awaiting == "boats":
            return legal[0]
        style = self.style(state, me, view.history)
        if state.awaiting == "route":
            return _route(state, me, legal, style, rng)
        if shot := _shot(state, me, legal, style, rng):
            return shot
        if state.moved:
            return next((action for action in legal if action.verb == "push"), END)
        return _main_action(state, me, [action for action in legal if action.verb != "shoot"], style)


def _shot(state: State, me: Pirate, legal: list[Action], style: Style, rng: Random) -> Action | None:
    """At whoever has the most, of those whom he notices."""
    if MORTAR in legal:
        return MORTAR
    targets = [state.pirates[action.number or 0] for action in legal if action.verb == "shoot"]
    noticed = [target for target in targets if rng.random() < _odds_of_noticing(state, me, target, style)]
    if not noticed:
        return None
    victim = max(noticed, key=lambda target: (has_the_chest(state, target), style.target(target), target.pieces))
    return Action("shoot", victim.seat)


def _odds_of_noticing(state: State, me: Pirate, target: Pirate, style: Style) -> float:
    beside = distance(me.at, target.at) == 1
    if state.casting_off == target.seat or (beside and has_the_chest(state, target)):
        return 1
    usual = SEES_A_NEIGHBOUR if beside else SEES_A_SHOT_AFTER_MOVING if state.moved else SEES_A_SHOT_BEFORE_MOVING
    return usual * math.pow(KEEN_EYE, 2 * style.target(target) - 1)


def _main_action(state: State, me: Pirate, actions: list[Action], style: Style) -> Action:
    if len(actions) == 1:
        return actions[0]
    for obvious in (DIG, DRAG, BOARD, ASHORE):
        if obvious in actions:
            return obvious
    distances = _distances(state, me, style)
    ways_over = {action.cells[0]: action for action in actions if action.cells}
    if WALK not in actions:  # on an islet, or climbing onto one
        return ways_over[min(ways_over, key=distances.__getitem__)]
    for far, action in ways_over.items():
        if distances[far] + crossing_cost(state.island, state.island.crossings_from[me.at][far]) <= distances[me.at]:
            return action
    return WALK


def _route(state: State, me: Pirate, routes: list[Action], style: Style, rng: Random) -> Action:
    distances, least = _distances(state, me, style), within_a_throw(state.island, me.at)
    loot_cells = loot(state)
    escapers = [rival for rival in state.rivals(me) if state.casting_off == rival.seat and not state.shot_spent]
    last_chances = set().union(*(firing_cells(state, me, escaper) for escaper in escapers))
    sees_winding_routes = rng.random() < SEES_A_WINDING_ROUTE

    def appeal(route: Action) -> tuple[float, ...]:
        """Criteria, the most important first."""
        stop = route.cells[-1]
        takings = sum(not cells.isdisjoint(route.cells) for cells in loot_cells)
        seen = sees_winding_routes or least[stop] >= state.steps - 1
        way_left = distances[stop] + MISCOUNT * style.DECKHAND_MISCOUNT * rng.random()
        liking = style.DECKHAND_LEEWAY * style.stop(stop)
        return takings, stop in last_chances, seen, distances[stop] == 0, liking - way_left

    return max(routes, key=appeal)


def _distances(state: State, me: Pirate, style: Style) -> Distances:
    island = state.island
    usual = distances_to(island, tuple(cell for goal in _goals(state, me) for cell in nearest_land(island, goal)))
    if lure := style.lure():
        lured = distances_to_cell(island, lure)
        if steps_from(island, lured, me.at) <= steps_from(island, usual, me.at) + style.DECKHAND_DETOUR:
            return lured
    return usual


def _goals(state: State, me: Pirate) -> list[Cell]:
    """He heads for the nearest of these, as they lie now: he never looks ahead to where they are going."""
    if state.carrier == me.seat:
        exit_in_sight = distances_to(state.island, exits(state))[me.at] <= IN_PLAIN_SIGHT
        return [me.boat] if me.boat in exits(state) and not exit_in_sight else list(exits(state))
    if state.chest != "buried":
        return [state.chest_at or state.raft_at or state.pirates[state.carrier or 0].at]
    if me.knows and state.site:
        return [state.site]
    return [*state.washed_up, *(rival.at for rival in state.rivals(me) if rival.pieces)]
