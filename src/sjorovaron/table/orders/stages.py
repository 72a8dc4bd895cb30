"""A game is paused, taken up again, ended, or followed by another."""

from dataclasses import replace

from ..change import Change
from ..errors import Refused
from ..state.lobby_codes import new_code
from ..state.seats import Seat, Setup
from ..state.table_state import Sitting


def pause(change: Change, seat: Seat) -> None:
    change.need_game()
    if change.before.stage == "playing":
        change.agree(stage="paused")
        change.tell("paused", seat)


def resume(change: Change, seat: Seat) -> None:
    change.need_game()
    if change.before.stage == "paused":
        change.agree(stage="playing")
        change.tell("resumed", seat)


def end(change: Change, host: Seat) -> None:
    change.need_game()
    change.agree(stage="ended")
    change.tell("ended", host)


def rematch_of(sitting: Sitting) -> Setup:
    """The same crew with the same tokens, and the second seat first.

    Friends who met in a lobby get a new one, where their devices add to the new dice.
    """
    if not sitting.over:
        raise Refused("game_is_not_over")
    setup, code = sitting.setup, sitting.setup.terms.code and new_code()
    seats = [replace(seat, stand_in=None, pass_hash=None) for seat in setup.seats[1:] + setup.seats[:1]]
    terms = replace(setup.terms, stage="lobby" if code else "playing", code=code, draw_lots=False, rematch=None)
    return Setup.with_new_secrets(setup.island, setup.rules, seats, terms)


def invite_to_rematch(change: Change, seat: Seat, rematch: str) -> None:
    change.agree(rematch=rematch)
    if rematch != change.before.setup.terms.rematch:
        change.tell("rematch", seat)
