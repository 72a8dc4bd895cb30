"""X. The end, of a pirate or of the game."""

from ..events import Ending, Fate, GameEnded, PiecesWashedUp, WentOut
from ..state import NOWHERE, Pirate, State


def end_game(state: State, ending: Ending, winner: int | None = None) -> None:
    state.awaiting, state.ending, state.winner = "nothing", ending, winner
    state.events.append(GameEnded(ending, winner))


def put_out(state: State, pirate: Pirate, fate: Fate) -> None:
    state.events.append(WentOut(pirate.seat, pirate.at, fate))
    if pirate.pieces:  # L3; while there are pieces, drifting is the only way out
        state.washed_up[pirate.boat] = state.washed_up.get(pirate.boat, 0) + pirate.pieces
        state.events.append(PiecesWashedUp(pirate.seat, pirate.boat, pirate.pieces))
    pirate.at, pirate.wounded, pirate.pieces, pirate.swept, pirate.out = NOWHERE, None, 0, False, True
    if pirate.seat == state.turn:
        state.extra_turns = 0  # M3
    if all(other.out for other in state.pirates):  # X2, X3
        end_game(state, "all_out")
