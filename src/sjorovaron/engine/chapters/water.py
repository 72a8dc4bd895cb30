"""F. In the water."""

from ..actions import ASHORE, FLOAT, Action
from ..cells import Cell
from ..events import Climbed, Floated
from ..island import Island
from ..state import Pirate, State
from . import endings, robbing


def choices(state: State, swimmer: Pirate) -> list[Action]:
    if swimmer.swept or swimmer.wounded is not None:  # F3, H4
        return [FLOAT]
    island = state.island
    if banks := island.mainland.intersection(island.neighbours[swimmer.at]):  # F4
        return [FLOAT] if banks <= state.standing_cells() else [FLOAT, ASHORE]
    islets = [cell for cell in island.neighbours[swimmer.at] if cell in island.islets and state.may_stop_on(cell)]
    return [Action("climb", None, (islet,)) for islet in islets] or [FLOAT]  # F5, F6


def current_from(island: Island, cell: Cell, most: int = 6) -> list[Cell]:
    """The next cells downstream: where each throw floats him to. Fewer than `most` if the sea comes first."""
    route: list[Cell] = []
    while len(route) < most and cell in island.downstream:
        cell = island.downstream[cell]
        route.append(cell)
    return route


def float_(state: State, swimmer: Pirate, pips: int) -> None:
    """F1."""
    start, route = swimmer.at, current_from(state.island, swimmer.at, pips)
    to_sea = len(route) < pips
    swimmer.at = route[-1] if route else start
    if not to_sea and swimmer.at == state.raft_at:  # R3
        swimmer.at = behind_the_raft(state)
        route.append(swimmer.at)
    swimmer.swept = False  # F3
    state.events.append(Floated(swimmer.seat, start, tuple(route), to_sea))
    if to_sea:
        endings.put_out(state, swimmer, "drifted")


def climb(state: State, swimmer: Pirate, islet: Cell) -> None:
    """F5."""
    state.events.append(Climbed(swimmer.seat, swimmer.at, islet))
    robbing.enter(state, swimmer, (islet,))


def sweep(state: State, pirate: Pirate, cell: Cell) -> None:
    """He falls or is pushed in, but never onto the raft's cell (R3)."""
    pirate.at = behind_the_raft(state) if cell == state.raft_at else cell
    pirate.swept = True


def behind_the_raft(state: State) -> Cell:
    course = state.island.course
    return course[course.index(state.raft_at) - 1]
