"""How the chest will leave the island: by which boat or by the raft, and along which way."""

from typing import NamedTuple

from sjorovaron.engine.analysis import Pirate, State, exits
from sjorovaron.engine.cells import Cell

from .chart import LADEN, Goal, arrival, chart_to, steps_from, way_from
from .currents import footing
from .odds import TURN, fading, odds_of_hitting
from .roles import rivals

AMBUSH = 5 * TURN  # what it costs to be hit by a rival who gets to the exit first


class Waypoint(NamedTuple):
    cell: Cell
    due: float
    """In how many steps the chest will be there."""


def rated_exits(state: State, carrier: Pirate, start: Cell) -> dict[Cell, Goal]:
    """Each exit for one who has the chest at `start`. Its cost is the voyage, and the rivals who may guard it."""
    island, found = state.island, {}
    for cell in exits(state):
        # In a boat he has to last one round (E2).
        voyage = TURN if cell in state.boats else TURN + len(way_of_the_raft(state, island.launch))
        chart = chart_to(island, (cell,), LADEN)
        mine = steps_from(island, chart, start)
        guards = sum(fading(arrival(island, chart, rival) - mine, -TURN, TURN) for rival in rivals(state, carrier))
        found[cell] = Goal(chart, voyage + guards * odds_of_hitting(state.rules) * AMBUSH)
    return found


def way_of_flight(state: State, carrier: Pirate, chest: Cell, delay: float) -> list[Waypoint]:
    """The way that he is likely to take the chest, if he sets off with it after a delay."""
    island = state.island
    start = next(iter(footing(island, chest)), carrier.boat)
    rated = rated_exits(state, carrier, start)
    best = min(rated, key=lambda cell: rated[cell].chart[start] + rated[cell].cost)
    steps = rated[best].chart
    way = [Waypoint(cell, delay + steps[start] - steps[cell]) for cell in way_from(island, steps, start)]
    way[0] = Waypoint(chest, delay)  # a sunk chest is dragged for from either bank
    return way + way_of_the_raft(state, island.launch, way[-1].due) if best == island.jetty else way


def way_of_the_raft(state: State, start: Cell, delay: float = 0) -> list[Waypoint]:
    course = state.island.course
    return [Waypoint(cell, delay + steps) for steps, cell in enumerate(course[course.index(start) :])]
