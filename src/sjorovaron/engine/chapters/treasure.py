"""M. The map, and D. Digging and dragging."""

from ..actions import DIG, DRAG, NEEDS, Action
from ..events import LearnedSite, Searched
from ..rules import PIECES
from ..state import Pirate, State


def read_the_map(state: State, pirate: Pirate) -> None:
    """M1, M2: at the end of each main action."""
    if pirate.pieces == PIECES and not pirate.knows:
        extra = 0 if any(other.knows for other in state.pirates) else state.rules.extra_turns
        pirate.knows = True
        state.extra_turns += extra
        state.events.append(LearnedSite(pirate.seat, extra))


def choices(state: State, pirate: Pirate) -> list[Action]:
    if state.chest == "buried":  # D1
        return [DIG] if pirate.knows and pirate.at == state.site else []
    if state.chest == "spilled":  # D2
        return [DIG] if pirate.at == state.chest_at else []
    if state.chest == "sunk":  # D3
        return [DRAG] if state.chest_at in state.island.neighbours[pirate.at] else []
    return []


def search(state: State, pirate: Pirate, call: Action, pips: int) -> None:
    chest, found = state.chest, pips >= NEEDS[call.verb]
    assert chest == "buried" or chest == "spilled" or chest == "sunk"
    state.events.append(Searched(pirate.seat, chest, state.chest_at or pirate.at, found))
    if found:
        state.carry_chest(pirate)
        state.washed_up.clear()  # L4
        for other in state.pirates:
            other.pieces = 0
