"""The turn clock: who is timed, and until when. When it runs out, `commands.stand_ins.time_out` seats a stand-in."""

from .state import TableState


def deadline(before: TableState, after: TableState, running: float | None, now: float) -> float | None:
    """`running` is the deadline so far, unless a new turn has begun."""
    seat, seconds = after.awaited, after.setup.settings.clock
    if not seconds or not seat or seat.played_by or after.is_last_person(seat):
        return None
    if running and seconds == before.setup.settings.clock and before.game.to_act == after.game.to_act:
        return running
    return now + seconds


def has_run_out(state: TableState, now: float) -> bool:
    return state.deadline is not None and state.deadline <= now


def seconds_left(state: TableState, now: float) -> float | None:
    return round(max(0, state.deadline - now), 1) if state.deadline else None
