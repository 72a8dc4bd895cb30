"""While the host is absent, a deputy has his powers."""

from ..change import Change
from ..state import Presence, Seat, TableState


def is_needed(state: TableState, present: Presence) -> bool:
    """Somebody is there, but nobody with the host's powers."""
    there = _attending(state, present)
    return bool(there) and not any(seat.rank for seat in there) and not state.over


def is_superfluous(state: TableState, present: Presence) -> bool:
    has_a_deputy = any(seat.rank == "deputy" for seat in state.setup.seats)
    return has_a_deputy and any(seat.rank == "host" for seat in _attending(state, present))


def appoint(change: Change) -> None:
    if is_needed(change.before, change.present):
        _remove_rank(change)
        deputy = _attending(change.before, change.present)[0]
        change.update_seat(deputy, rank="deputy")
        change.add_to_chat("deputy", deputy)


def dismiss(change: Change) -> None:
    if is_superfluous(change.before, change.present):
        _remove_rank(change)
        change.add_to_chat("host_back", next(seat for seat in change.setup.seats if seat.rank == "host"))


def _attending(state: TableState, present: Presence) -> list[Seat]:
    """An open page is not enough: he may have walked away from it."""
    connected = [seat for seat in state.setup.seats if seat.pirate in present.pirates]
    return [seat for seat in connected if not seat.stand_in and not _ignores_a_nudge(state, seat)]


def _ignores_a_nudge(state: TableState, seat: Seat) -> bool:
    """He has neither moved nor said anything since."""
    for line in reversed(state.chat):
        if line.who and line.who.pirate == seat.pirate:
            return False
        if line.kind == "nudge" and line.whom and line.whom.pirate == seat.pirate:
            return line.text == str(state.version)
    return False


def _remove_rank(change: Change) -> None:
    for seat in change.setup.seats:
        if seat.rank == "deputy":
            change.update_seat(seat, rank=None)
