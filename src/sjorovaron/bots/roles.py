"""Who is who in a position: who has the chest, who runs, and who is escaping."""

from ..engine.analysis import Pirate, State
from ..engine.rules import PIECES


def has_the_chest(state: State, pirate: Pirate) -> bool:
    return pirate.seat in (state.carrier, state.rider)


def can_dig_it_up(state: State, pirate: Pirate) -> bool:
    """He knows the site, or will as soon as this move is done (M1)."""
    return state.chest == "buried" and (pirate.knows or pirate.pieces == PIECES)


def is_running(state: State, pirate: Pirate) -> bool:
    """To the site, or away with the chest: everybody else is after him."""
    return has_the_chest(state, pirate) or can_dig_it_up(state, pirate)


def is_escaping(state: State, pirate: Pirate) -> bool:
    """Only a hit can keep him from winning."""
    return pirate.seat in (state.casting_off, state.rider)
