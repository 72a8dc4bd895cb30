"""One connected client, and what he is told.

He has no queue of messages. He is woken, and is then told how the table stands, with the steps since last time. So a
slow one holds nobody up, and fills no memory.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import NamedTuple

from ..change import Step
from ..state import Presence, TableState
from . import reports
from .messages import News

MAX_UNREAD_STEPS = 500


class Viewer:
    def __init__(self, token_hashes: Sequence[str], wake: Callable[[], None]) -> None:
        self.token_hashes = token_hashes
        """Their seats are looked up each time, so a revoked token hears no more secrets."""
        self._wake = wake
        self._steps: list[Step] | None = None  # None: he is new, he fell behind, or something was undone
        self._seen: TableState | None = None
        self._seen_present: Presence | None = None

    def notify(self, steps: Sequence[Step] | None) -> None:
        if steps is None or self._steps is None or len(self._steps) >= MAX_UNREAD_STEPS:
            self._steps = None
        else:
            self._steps += steps
        self._wake()

    def take_update(self, state: TableState, present: Presence) -> "Update":
        """All since the last one. `state` must be the table's present one, which the steps lead to."""
        update = Update(self.token_hashes, self._seen, self._seen_present, state, present, self._steps)
        self._seen, self._seen_present, self._steps = state, present, []
        return update


class Update(NamedTuple):
    """From what a viewer has seen to how the table stands."""

    token_hashes: Sequence[str]
    seen: TableState | None
    seen_present: Presence | None
    state: TableState
    present: Presence
    steps: list[Step] | None

    @property
    def needs_story(self) -> bool:
        """That takes a replay of the whole game, which a host may want to do aside."""
        return self.steps is None and self.state.log is not None

    def news(self, now: float) -> News | None:
        seen, state = self.seen, self.state
        seats = [state.setup.seat_of(each) for each in self.token_hashes]
        yours = sorted({seat for seat in seats if seat is not None})
        same_setup = seen and seen.stage == state.stage and (seen.setup is state.setup or seen.setup == state.setup)
        news: News = {"seats": seats}
        if not same_setup or self.present != self.seen_present:
            news["company"] = reports.company(state, yours, self.present)
        if not seen or state.last_line > seen.last_line:
            news["talk"] = [asdict(line) for line in state.chat if not seen or line.number > seen.last_line]
        if self.needs_story:
            news["report"], news["story"] = reports.report(state, yours, now), reports.story(state.game)
        elif state.log and (self.steps or not same_setup or (seen and seen.deadline != state.deadline)):
            news["report"], news["steps"] = reports.report(state, yours, now), reports.steps_shown(self.steps or ())
        return news if len(news) > 1 else None
