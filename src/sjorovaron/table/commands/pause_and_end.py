"""A game is paused, taken up again, or ended before the rules end it."""

from ..change import Change
from ..state.seats import Seat


def pause(change: Change, seat: Seat) -> None:
    change.require_game()
    if change.before.stage == "playing":
        change.update_settings(stage="paused")
        change.add_to_chat("paused", seat)


def resume(change: Change, seat: Seat) -> None:
    change.require_game()
    if change.before.stage == "paused":
        change.update_settings(stage="playing")
        change.add_to_chat("resumed", seat)


def end(change: Change, host: Seat) -> None:
    change.require_game()
    change.update_settings(stage="ended")
    change.add_to_chat("ended", host)
