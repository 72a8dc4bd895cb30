"""W. Walking, also from the water (F4)."""

from .. import route_search
from ..actions import Action
from ..cells import Cell
from ..events import Walked
from ..refusal import Cause
from ..state import Pirate, State
from . import robbing


def choices(state: State, pirate: Pirate, steps: int) -> list[Action]:
    """One `go` for each outcome of this throw. With none, the throw is lost (W5)."""
    standing, rising = state.standing_cells(), state.rising_cells()
    return route_search.routes(state.island, pirate.at, steps, standing, rising, robbing.loot(state))


def why_not_route(state: State, pirate: Pirate, route: tuple[Cell, ...]) -> Cause | None:
    """What is wrong with a route, if anything: every legal one may be played, not only those listed."""
    if len(route) != state.steps:  # W1
        return Cause.WRONG_NUMBER_OF_STEPS
    visited, standing = [pirate.at], state.standing_cells()
    for cell in route:
        if cell in visited:  # W2
            return Cause.CELL_ENTERED_TWICE
        if cell not in state.island.neighbours[visited[-1]]:
            return Cause.STEP_IS_NOT_TO_A_NEIGHBOUR
        if cell not in state.island.mainland:
            return Cause.CANNOT_WALK_THERE
        if cell in standing:  # W3
            return Cause.PIRATE_IN_THE_WAY
        visited.append(cell)
    return state.why_not_stop_on(route[-1])


def go(state: State, pirate: Pirate, route: tuple[Cell, ...]) -> None:
    state.events.append(Walked(pirate.seat, pirate.at, route, pirate.at in state.island.water))
    robbing.enter(state, pirate, route)
