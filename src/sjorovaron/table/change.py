"""All that a move or an order does to a sitting, worked out aside until it has been stored."""

import time
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from ..engine import Action
from ..engine.events import TurnBegan
from .errors import Refused
from .move import Move, Step
from .state.chat import REMARKS_KEPT, Kind, Named, Remark
from .state.seats import Seat
from .state.table_state import NOBODY, Presence, Sitting


class Change:
    def __init__(self, before: Sitting, present: Presence = NOBODY) -> None:
        self.before, self.present = before, present
        self.setup = before.setup
        self.remarks: list[Remark] = []
        self.played: list[str] = []
        self.steps: list[Step] = []
        self.reprieve: float | None = None
        """A later deadline for the same turn."""
        self._ledger = before.begun

    @property
    def is_empty(self) -> bool:
        return not (self.played or self.remarks or self.reprieve) and self.setup == self.before.setup

    @cached_property
    def after(self) -> Sitting:
        """Only once all is done."""
        before = self.before
        remarks = (*before.remarks, *self.remarks)[-REMARKS_KEPT:] if self.remarks else before.remarks
        after = Sitting(before.id, self.setup, self._ledger, before.changes + 1, None, remarks)
        return replace(after, deadline=self._deadline(after)) if self.setup.terms.clock else after

    def seat(self, pirate: str) -> Seat:
        for seat in self.setup.seats:
            if seat.pirate == pirate:
                return seat
        raise Refused("no_such_seat")

    def is_last_person(self, seat: Seat) -> bool:
        return all(other.played_by for other in self.setup.seats if other.pirate != seat.pirate)

    def need_lobby(self) -> None:
        if self.before.begun:
            raise Refused("has_begun")

    def need_game(self) -> None:
        """One that has begun and is not over."""
        if not self.before.begun:
            raise Refused("not_begun")
        if self.before.over:
            raise Refused("game_is_over")

    def reseat(self, seats: Iterable[Seat]) -> None:
        self.setup = replace(self.setup, seats=tuple(seats))

    def alter(self, seat: Seat, /, **fields: Any) -> None:
        self.reseat(replace(each, **fields) if each.pirate == seat.pirate else each for each in self.setup.seats)

    def agree(self, **terms: Any) -> None:
        self.setup = replace(self.setup, terms=replace(self.setup.terms, **terms))

    def tell(self, kind: Kind, who: Seat | None, whom: Seat | None = None, text: str | None = None) -> None:
        first, second = (Named(seat.pirate, seat.name) if seat else None for seat in (who, whom))
        self.remarks.append(Remark(self.before.last_remark + len(self.remarks) + 1, kind, first, second, text))

    def begin(self) -> None:
        self._settle(Move(self.setup))

    def act(self, seat: int, version: int, action: Action | str) -> None:
        log = self.before.log
        if version != log.version:
            raise Refused("stale_version")
        self.need_game()
        if self.before.stage == "paused":
            raise Refused("paused")
        if seat != log.game.to_act:
            raise Refused("out_of_turn")
        move = Move(self.setup, log)
        move.play(action)
        self._settle(move)

    def _settle(self, move: Move) -> None:
        move.settle()
        self._ledger, self.played, self.steps = move.log, move.played, move.steps

    def _deadline(self, after: Sitting) -> float | None:
        before, seat, clock = self.before, after.awaited, after.setup.terms.clock
        # Without any person, the bots would play the game out in seconds.
        if not clock or not seat or seat.played_by or self.is_last_person(seat):
            return None
        same_turn = (
            before.deadline
            and clock == before.setup.terms.clock
            and before.log.game.to_act == after.log.game.to_act
            and not any(isinstance(event, TurnBegan) for step in self.steps for event in step.events)
        )
        return (self.reprieve or before.deadline) if same_turn else time.time() + clock
