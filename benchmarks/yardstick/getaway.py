"""How the chest will leave the island: by which boat or by the raft, and along which way."""

from typing import NamedTuple

from sjorovaron.engine.analysis import Pirate, State, exits
from sjorovaron.engine.cells import Cell

from .chart import LADEN, Chart, arrival, chart_to, steps_from, way_from
from .currents import footing
from .odds import TURN, fading, odds_of_hitting
from .roles import rivals

AMBUSH = 5 * TURN  # what it costs to be hit by a rival who gets to the exit first


class Exit(NamedTuple):
    cell: Cell
    chart: Chart
    cost: float
    """What is left to do and to fear once he is there."""


class Waypoint(NamedTuple):
    cell: Cell
    due: float
    """In how many steps the chest will be there."""


def rated_exits(state: State, carrier: Pirate, start: Cell) -> list[Exit]:
    """Every way off the island for one who has the chest at `start`."""
    island = state.island
    found = []
    for cell in exits(state):
        # In a boat he has to last one round (E2).
        voyage = TURN if cell in state.boats else TURN + len(way_of_the_raft(state, island.launch))
        chart = chart_to(island, (cell,), LADEN)
        mine = steps_from(island, chart, start)
        guards = sum(fading(arrival(island, chart, rival) - mine, -TURN, TURN) for rival in rivals(state, carrier))
        found.append(Exit(cell, chart, voyage + guards * odds_of_hitting(state.rules) * AMBUSH))
    return found


def way_of_flight(state: State, carrier: Pirate, chest: Cell, delay: float) -> list[Waypoint]:
    """The way that he is likely to take the chest, if he sets off with it after a delay."""
    island = state.island
    start = next(iter(footing(island, chest)), carrier.boat)
    best = min(rated_exits(state, carrier, start), key=lambda way_out: way_out.chart[start] + way_out.cost)
    way = [Waypoint(cell, delay + best.chart[start] - best.chart[cell]) for cell in way_from(island, best.chart, start)]
    way[0] = Waypoint(chest, delay)  # a sunk chest is dragged for from either bank
    return way + way_of_the_raft(state, island.launch, way[-1].due) if best.cell == island.jetty else way


def way_of_the_raft(state: State, start: Cell, delay: float = 0) -> list[Waypoint]:
    course = state.island.course
    return [Waypoint(cell, delay + steps) for steps, cell in enumerate(course[course.index(start) :])]
