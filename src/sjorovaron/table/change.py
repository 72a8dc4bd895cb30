"""All that one command does to a table's state. It is worked out aside, and takes effect once it has been stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ..engine import CHANCE, Action, Event
from ..engine.actions import CALLS
from ..engine.events import TurnBegan
from . import turn_clock
from .errors import Refused
from .state import NOBODY, ActionLog, ChatLine, Presence, Seat, TableState
from .state.chat import LINES_KEPT, LineKind, Named
from .undo import UNDO


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """One action as everybody may see it."""

    version: int
    events: list[Event]
    snapshot: dict[str, Any]


class Change:
    def __init__(self, before: TableState, now: float = 0, present: Presence = NOBODY) -> None:
        """`now` is in seconds since 1970, and only the turn clock needs it."""
        self.before, self.now, self.present = before, now, present
        self.setup, self.log, self.deadline = before.setup, before.log, before.deadline
        self.entries: list[str] = []
        self.steps: list[Step] = []
        self.lines: list[ChatLine] = []

    @property
    def is_empty(self) -> bool:
        return (
            not (self.entries or self.lines or self.deadline != self.before.deadline)
            and self.setup == self.before.setup
        )

    @property
    def steps_to_tell(self) -> list[Step] | None:
        """None after an undo, since viewers then need the whole story."""
        return None if UNDO in self.entries else self.steps

    @cached_property
    def after(self) -> TableState:
        """Read it only once the command is done."""
        before = self.before
        chat = (*before.chat, *self.lines)[-LINES_KEPT:] if self.lines else before.chat
        after = TableState(before.id, self.setup, self.log, before.changes + 1, None, chat)
        if not self.setup.settings.clock:
            return after
        new_turn = any(isinstance(event, TurnBegan) for step in self.steps for event in step.events)
        return replace(
            after, deadline=turn_clock.deadline(before, after, None if new_turn else self.deadline, self.now)
        )

    def play(self, entry: Action | str) -> None:
        self.log, events = self._begun().append(entry)
        self.entries.append(UNDO if entry == UNDO else str(self.log.game.history[-1]))
        self.steps.append(Step(self.log.version, events, self.log.snapshot))

    def play_until_a_choice(self) -> None:
        """Throws the dice and plays forced steps, until somebody has to choose or to call."""
        while (seat := (log := self._begun()).game.to_act) is not None:
            if seat == CHANCE:
                self.play(self.setup.dice.throw(log.throws, log.game))
                continue
            first, *others = log.game.legal_actions()
            if others or first.verb in CALLS or not self.setup.seats[seat].auto:
                return
            self.play(first)

    def seat(self, pirate: str) -> Seat:
        for seat in self.setup.seats:
            if seat.pirate == pirate:
                return seat
        raise Refused("no_such_seat")

    def require_lobby(self) -> None:
        if self.before.log:
            raise Refused("has_begun")

    def require_game(self) -> None:
        """One that has begun and is not over."""
        if not self.before.log:
            raise Refused("not_begun")
        if self.before.over:
            raise Refused("game_is_over")

    def set_seats(self, seats: Iterable[Seat]) -> None:
        self.setup = replace(self.setup, seats=tuple(seats))

    def update_seat(self, seat: Seat, /, **fields: Any) -> None:
        self.set_seats(replace(each, **fields) if each.pirate == seat.pirate else each for each in self.setup.seats)

    def update_settings(self, **settings: Any) -> None:
        self.setup = replace(self.setup, settings=replace(self.setup.settings, **settings))

    def add_to_chat(self, kind: LineKind, who: Seat | None, whom: Seat | None = None, text: str | None = None) -> None:
        first, second = (Named(seat.pirate, seat.name) if seat else None for seat in (who, whom))
        self.lines.append(ChatLine(self.before.last_line + len(self.lines) + 1, kind, first, second, text))

    def _begun(self) -> ActionLog:
        return self.log or ActionLog(self.setup.new_game())
