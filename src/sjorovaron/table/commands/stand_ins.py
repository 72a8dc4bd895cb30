"""A bot stands in for a person who is away or idle, so that he holds nobody up."""

from collections.abc import Collection
from dataclasses import replace

from .. import turn_clock
from ..change import Change
from ..errors import Refused
from ..state import Presence, Seat, TableState
from ..state.seats import new_bot_seed


def stand_in(change: Change, by: Seat | None, seat: Seat) -> None:
    """`by` is None for the turn clock. Anybody may ask for his own seat, and a host for any."""
    if by and by != seat:
        by.require_host()
    change.require_game()
    if seat.bot:
        raise Refused("not_a_person")
    if seat.stand_in:
        return
    if change.before.is_last_person(seat):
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


def recall_if_alone(change: Change) -> None:
    """Stand-ins never finish a game. When the last person who played has gone or is out, it waits for their people."""
    if not any(seat.stand_in for seat in change.setup.seats):
        return
    state = replace(change.before, setup=change.setup, log=change.log)
    if not state.over and all(seat.stand_in for seat in state.people_in_play):
        for seat in state.people_in_play:
            change.update_seat(seat, stand_in=None)
            change.add_to_chat("waits_for", None, seat)


def idle_but_gone(state: TableState, present: Presence) -> list[Seat]:
    """A lost connection takes a while to notice, so these may have been offline when they were taken for idle."""
    gone = (seat for seat in state.setup.seats if seat.stand_in == "idle" and seat.pirate not in present.pirates)
    return [seat for seat in gone if not state.over and not _stepped_away(state, seat)]


def count_as_away(change: Change) -> None:
    for seat in idle_but_gone(change.before, change.present):
        change.update_seat(seat, stand_in="away")


def time_out(change: Change, grace: float) -> None:
    """If the turn clock has run out, he gets `grace` seconds more or, with none, a stand-in."""
    if (seat := change.before.awaited) and turn_clock.has_run_out(change.before, change.now):
        if change.before.is_last_person(seat):
            change.deadline = None  # an earlier release may have timed him
        elif grace > 0:
            change.deadline = change.now + grace
        else:
            stand_in(change, None, seat)


def _stepped_away(state: TableState, seat: Seat) -> bool:
    """He asked for the stand-in himself."""
    for line in reversed(state.chat):
        if line.kind == "stood_in" and line.whom and line.whom.pirate == seat.pirate:
            return line.who == line.whom
    return False
