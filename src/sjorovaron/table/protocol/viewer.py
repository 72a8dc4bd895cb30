"""One connected client, and what he is told.

He has no queue of messages. He is woken, and is then told how the table stands, with the steps since last time. So a
slow one holds nobody up, and fills no memory.
"""

import hashlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pydantic import with_config
from typing_extensions import TypedDict

from ..change import Step
from ..state import NOBODY, Presence, Setup, TableState
from ..state.table_state import Stage
from ..state.tokens import new_id
from . import reports
from .messages import News
from .requests import RequestBody

MAX_UNREAD_STEPS = 500


@with_config(RequestBody.model_config)
class Seen(TypedDict):
    """How far a viewer has been told. One who polls hands it back, so any server can go on from there."""

    version: int
    line: int
    deadline: float | None
    seats: list[int | None]
    setup: str
    present: str


class Viewer:
    def __init__(self, token_hashes: Sequence[str], wake: Callable[[], None], id: str | None = None) -> None:
        self.token_hashes = token_hashes
        """Their seats are looked up each time, so a revoked token hears no more secrets."""
        self.id = id or new_id()
        self._wake = wake
        self._steps: list[Step] | None = None  # None: he is new, he fell behind, or something was undone
        self._seen: Seen | None = None
        self._company: tuple[Setup, Stage, Presence] | None = None

    @property
    def follows(self) -> bool:
        """The steps will do for his next update, so it takes no story."""
        return self._steps is not None

    def resume(self, seen: Seen, steps: list[Step] | None) -> None:
        """Goes on from what he has been told elsewhere. `steps` lead from there to the table's present state."""
        self._seen, self._steps = seen, steps

    def notify(self, steps: Sequence[Step] | None) -> None:
        if steps is None or self._steps is None or len(self._steps) >= MAX_UNREAD_STEPS:
            self._steps = None
        else:
            self._steps += steps
        self._wake()

    def take_update(self, state: TableState, present: Presence) -> "Update":
        """All since the last one. `state` must be the table's present one, which the steps lead to."""
        company = state.setup, state.stage, present
        if self._seen and company == self._company:  # as after most moves; the other keys follow from it
            seen = self._seen.copy()
            seen["version"], seen["line"], seen["deadline"] = state.version, state.last_line, state.deadline
        else:
            seen = seen_at(state, present, self.token_hashes)
        update = Update(self._seen, seen, state, present, self._steps)
        self._seen, self._company, self._steps = seen, company, []
        return update


class Update(NamedTuple):
    """From what a viewer has seen to how the table stands."""

    before: Seen | None
    after: Seen
    state: TableState
    present: Presence
    steps: list[Step] | None

    @property
    def needs_story(self) -> bool:
        """That takes a replay of the whole game, which a host may want to do aside."""
        return self.steps is None and self.state.log is not None

    def news(self, now: float) -> News | None:
        before, after, state = self.before, self.after, self.state
        yours = sorted({seat for seat in after["seats"] if seat is not None})
        same_setup = before and before["setup"] == after["setup"] and before["seats"] == after["seats"]
        news: News = {"seats": after["seats"]}
        if not (before and same_setup and before["present"] == after["present"]):
            news["company"] = reports.company(state, yours, self.present)
        if not before or after["line"] > before["line"]:
            unread = (line for line in state.chat if not before or line.number > before["line"])
            news["talk"] = [reports.line_shown(line, state.setup.seats) for line in unread]
        if self.needs_story:
            news["report"], news["story"] = reports.report(state, yours, now), reports.story(state.game)
        elif state.log and (self.steps or not same_setup or (before and before["deadline"] != after["deadline"])):
            news["report"], news["steps"] = reports.report(state, yours, now), reports.steps_shown(self.steps or ())
        return news if len(news) > 1 else None


def seen_at(state: TableState, present: Presence, token_hashes: Sequence[str]) -> Seen:
    """It is made only of what the viewer is shown anyway, so he may keep it himself."""
    return {
        "version": state.version,
        "line": state.last_line,
        "deadline": state.deadline,
        "seats": [state.setup.seat_of(each) for each in token_hashes],
        "setup": _setup_digest(state),
        "present": " ".join([*sorted(present.pirates), str(len(present.onlookers))]),
    }


@lru_cache(maxsize=8)  # the same for every viewer of a change
def _setup_digest(state: TableState) -> str:
    return hashlib.sha256(ascii(reports.company(state, [], NOBODY)).encode()).hexdigest()[:16]
