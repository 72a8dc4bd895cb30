"""S. Set-up."""

from ..actions import Action
from ..cells import Cell
from ..events import BoatPicked, MapDealt
from ..rules import PIECES
from ..state import State


def bury(state: State, site: int) -> None:
    """S2, S3."""
    state.site = state.island.sites[site - 1].cell
    for piece in range(PIECES):
        state.pirates[piece % len(state.pirates)].pieces += 1
    state.events.append(MapDealt(tuple(pirate.pieces for pirate in state.pirates)))
    state.awaiting, state.turn = "boats", len(state.pirates) - 1


def free_boats(state: State) -> list[Action]:
    return [Action("boat", None, (cell,)) for cell in state.island.boats if cell not in state.boats]


def pick_boat(state: State, cell: Cell) -> None:
    """S4."""
    pirate = state.pirates[state.turn]
    pirate.at = pirate.boat = cell
    state.boats += (cell,)
    state.events.append(BoatPicked(pirate.seat, cell))
