"""R. The raft."""

from typing import Literal

from ..actions import NEEDS
from ..events import Boarded, Fell, RaftMoved
from ..state import NOWHERE, Pirate, State
from . import endings, water


def must_sail(state: State, pirate: Pirate) -> bool:
    """R1, R2."""
    if state.raft == "moored":
        return pirate.seat == state.carrier and pirate.at == state.island.jetty
    return pirate.seat == state.rider


def may_board(state: State, pirate: Pirate) -> bool:
    """R6, for a pirate on land."""
    return state.raft_is_adrift() and state.raft_at in state.island.neighbours[pirate.at]


def follow_the_arrows(state: State, pirate: Pirate, pips: int) -> None:
    """The throw of `sail` (R1, R2) or of `drift` (R5)."""
    island, course = state.island, state.island.course
    how: Literal["launched", "sailed", "drifted"]
    if state.raft == "moored":
        how, start, first = "launched", island.jetty, course.index(island.launch)
        state.raft, state.rider = "afloat", pirate.seat
        state.lay_chest("on_raft")
    else:
        how = "drifted" if state.rider is None else "sailed"
        start, first = state.raft_at, course.index(state.raft_at) + 1

    swimmers = {other.at for other in state.pirates if state.is_swimmer(other)}
    last = first + pips - 1
    while last < len(course) and course[last] in swimmers:  # R3
        last += 1
    to_sea = last >= len(course)
    state.events.append(RaftMoved(pirate.seat, how, start, course[first : last + 1], to_sea))

    if state.rider is not None:
        pirate.at = course[min(last, len(course) - 1)]
    if to_sea:  # R7
        state.raft, state.raft_at = "gone", NOWHERE
        endings.end_game(state, "raft_adrift" if state.rider is None else "raft", state.rider)
    else:
        state.raft_at = course[last]


def board(state: State, pirate: Pirate, pips: int) -> None:
    """R6."""
    start = pirate.at
    if pips >= NEEDS["board"]:
        pirate.at, state.rider, state.keeper = state.raft_at, pirate.seat, None
        state.events.append(Boarded(pirate.seat, start, pirate.at))
    else:
        water.sweep(state, pirate, state.raft_at)
        state.events.append(Fell(pirate.seat, "board", start, state.raft_at, pirate.at, "water"))
