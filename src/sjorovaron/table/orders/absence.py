"""Nobody who is away holds the others up: a stand-in plays for him, and a deputy gets a host's powers."""

import time
from collections.abc import Collection

from ..change import Change
from ..errors import Refused
from ..state.seats import Seat, new_bot_seed
from ..state.table_state import Presence, Sitting


def stand_in(change: Change, by: Seat | None, seat: Seat) -> None:
    """`by` is None for the clock."""
    change.need_game()
    if seat.bot:
        raise Refused("not_a_person")
    if seat.stand_in:
        return
    if change.is_last_person(seat):
        raise Refused("last_person")
    away = seat.pirate not in change.present.pirates and by != seat
    change.alter(seat, stand_in="away" if away else "idle", bot_seed=seat.bot_seed or new_bot_seed())
    change.tell("stood_in", by, seat)


def come_back(change: Change, seat: Seat) -> None:
    if seat.stand_in and not change.before.over:
        change.alter(seat, stand_in=None)
        change.tell("returned", seat)


def arrive(change: Change, hashes: Collection[str]) -> None:
    for seat in change.setup.seats:
        if seat.stand_in == "away" and seat.token_hash in hashes:
            come_back(change, seat)


def ring_the_clock(change: Change, grace: float) -> None:
    """He gets so many seconds more, if any, before a stand-in is called."""
    deadline, seat = change.before.deadline, change.before.awaited
    if seat and deadline and deadline <= time.time():
        if grace > 0:
            change.reprieve = time.time() + grace
        else:
            stand_in(change, None, seat)


def lacks_a_host(sitting: Sitting, present: Presence) -> bool:
    """Somebody is there, but nobody with the host's powers."""
    there = _attending(sitting, present)
    return bool(there) and not any(seat.rank for seat in there) and not sitting.over


def has_a_spare_deputy(sitting: Sitting, present: Presence) -> bool:
    has_a_deputy = any(seat.rank == "deputy" for seat in sitting.setup.seats)
    return has_a_deputy and any(seat.rank == "host" for seat in _attending(sitting, present))


def pass_the_powers(change: Change) -> None:
    if lacks_a_host(change.before, change.present):
        _dismiss_the_deputy(change)
        deputy = _attending(change.before, change.present)[0]
        change.alter(deputy, rank="deputy")
        change.tell("deputy", deputy)


def take_back_the_powers(change: Change) -> None:
    if has_a_spare_deputy(change.before, change.present):
        _dismiss_the_deputy(change)


def _attending(sitting: Sitting, present: Presence) -> list[Seat]:
    """An open page is not enough: he may have walked away from it."""
    connected = [seat for seat in sitting.setup.seats if seat.pirate in present.pirates]
    return [seat for seat in connected if not seat.stand_in and not _ignores_a_nudge(sitting, seat)]


def _ignores_a_nudge(sitting: Sitting, seat: Seat) -> bool:
    """He has neither moved nor said anything since."""
    for remark in reversed(sitting.remarks):
        if remark.who and remark.who.pirate == seat.pirate:
            return False
        if remark.kind == "nudge" and remark.whom and remark.whom.pirate == seat.pirate:
            return remark.text == str(sitting.version)
    return False


def _dismiss_the_deputy(change: Change) -> None:
    for seat in change.setup.seats:
        if seat.rank == "deputy":
            change.alter(seat, rank=None)
