"""A bot stands in for a person who is away or idle, so that he holds nobody up."""

from collections.abc import Collection

from .. import turn_clock
from ..change import Change
from ..errors import Refused
from ..state.seats import Seat, new_bot_seed


def stand_in(change: Change, by: Seat | None, seat: Seat) -> None:
    """`by` is None for the turn clock. Anybody may ask for his own seat, and a host for any."""
    if by and by != seat:
        by.require_host()
    change.require_game()
    if seat.bot:
        raise Refused("not_a_person")
    if seat.stand_in:
        return
    if change.setup.is_last_person(seat):
        raise Refused("last_person")
    away = seat.pirate not in change.present.pirates and by != seat
    change.update_seat(seat, stand_in="away" if away else "idle", bot_seed=seat.bot_seed or new_bot_seed())
    change.add_to_chat("stood_in", by, seat)


def come_back(change: Change, seat: Seat) -> None:
    if seat.stand_in and not change.before.over:
        change.update_seat(seat, stand_in=None)
        change.add_to_chat("returned", seat)


def reconnect(change: Change, token_hashes: Collection[str]) -> None:
    for seat in change.setup.seats:
        if seat.stand_in == "away" and seat.token_hash in token_hashes:
            come_back(change, seat)


def time_out(change: Change, grace: float) -> None:
    """If the turn clock has run out, he gets `grace` seconds more or, with none, a stand-in."""
    if (seat := change.before.awaited) and turn_clock.has_run_out(change.before, change.now):
        if grace > 0:
            change.deadline = change.now + grace
        else:
            stand_in(change, None, seat)
