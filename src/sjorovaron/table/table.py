"""One live game. It takes one change at a time, and stores it before anybody hears of it."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import TypeVar

from ..engine import Action, IllegalAction
from ..server.tables.quay import Quay
from . import metrics
from .change import Change
from .errors import Refused
from .move import Step
from .orders import absence
from .protocol.viewer import Listener
from .restore import resume
from .state.action_log import UNDO
from .state.table_state import NOBODY, Presence, Sitting

HOST_SECONDS = 60.0
"""How long the others do without a host before one of them gets his powers."""

Answer = TypeVar("Answer")

logger = logging.getLogger(__name__)


class Table:
    def __init__(self, quay: Quay, sitting: Sitting) -> None:
        self.id = sitting.id
        self.sitting = sitting
        """Always as stored."""
        self.present = quay.fleet.presence(self.id)
        """On any server."""
        self.deleted = False
        self._quay = quay
        self._lock = asyncio.Lock()
        self._listeners: list[Listener] = []
        self._bots: asyncio.Task[object] | None = None
        self._missing_host: asyncio.Task[object] | None = None

    async def change(self, order: Callable[[Change], Answer]) -> Answer:
        """Raises Refused or IllegalAction, and then has changed nothing.

        Another server may be ahead. Then the order, whether it was refused or came too late, is put anew.
        """
        async with self._lock:
            while True:
                change = Change(self.sitting, self.present)
                try:
                    answer = order(change)
                except (Refused, IllegalAction):
                    if await self._catch_up():
                        continue
                    raise
                if change.is_empty:
                    return answer
                if await self._quay.clerk.write(change):
                    self._follow(change)
                    return answer
                if not await self._catch_up():
                    raise Refused("stale_version")

    async def catch_up(self, changes: int | None = None) -> None:
        """Takes in what others have stored: if so many changes have been heard of, or else if there is anything."""
        async with self._lock:
            if changes is None or changes > self.sitting.changes:
                await self._catch_up(certain=changes is not None)

    async def delete(self) -> None:
        async with self._lock:
            await asyncio.to_thread(self._quay.storage.delete, [self.id])
            self._close()

    @contextmanager
    def listen(self, listener: Listener) -> Iterator[None]:
        self._listeners.append(listener)
        self.count_heads()
        if any(seat.stand_in == "away" for seat in self.sitting.setup.seats):
            self._quay.spawn(self.change(lambda change: absence.arrive(change, listener.hashes)))
        metrics.LISTENERS.inc()
        try:
            yield
        finally:
            metrics.LISTENERS.dec()
            self._listeners.remove(listener)
            self.count_heads()

    def count_heads(self) -> None:
        pirates = {seat.token_hash: seat.pirate for seat in self.sitting.setup.seats}
        held = [[pirates[hashed] for hashed in each.hashes if hashed in pirates] for each in self._listeners]
        here = Presence(frozenset().union(*held), held.count([])) if held else NOBODY
        self._quay.fleet.report(self.id, here)
        if (present := self._quay.fleet.presence(self.id)) != self.present:
            self.present = present
            self._tell(())
        self._mind_the_host()

    def wake_bots(self) -> None:
        if self.sitting.awaits == "bot" and (self._bots is None or self._bots.done()):
            self._bots = self._quay.spawn(self._play_bots())

    def _follow(self, change: Change) -> None:
        self._announce(change.after, None if UNDO in change.played else change.steps)
        if change.played and change.before.awaits == "person":
            self._quay.thinkers.hear_a_person()
        if change.after.over and not change.before.over:
            metrics.GAMES_OVER.inc()
            logger.info("Game %.8s is over", self.id)
        self.wake_bots()  # only on the server that stored it, so that one bot thinks

    def _announce(self, sitting: Sitting, steps: Sequence[Step] | None) -> None:
        before, self.sitting = self.sitting, sitting
        self._tell(steps if before.begun else None)
        if sitting.setup.seats is not before.setup.seats:
            self.count_heads()
        elif sitting.remarks:  # a nudge may have been given, or answered
            self._mind_the_host()

    def _tell(self, steps: Sequence[Step] | None) -> None:
        for listener in self._listeners:
            listener.tell(steps)

    def _close(self) -> None:
        self.deleted = True
        self._tell(())

    async def _catch_up(self, certain: bool = False) -> bool:
        """Returns whether there was anything."""
        storage, known = self._quay.storage, self.sitting
        if not certain and (await asyncio.to_thread(storage.changes, [self.id])).get(self.id) == known.changes:
            return False
        try:
            self._announce(*await asyncio.to_thread(resume, storage, self.id, known))
        except Refused as refused:
            if refused.reason == "no_such_game":
                self._close()
            raise
        return True

    async def _play_bots(self) -> None:
        while self.sitting.awaits == "bot":
            alone = all(seat.bot for seat in self.sitting.setup.seats)
            async with self._quay.thinkers.in_the_back_room() if alone else nullcontext():
                if (seat := self.sitting.awaited) and (bot := seat.played_by):
                    log, number = self.sitting.log, self.sitting.setup.seats.index(seat)
                    action = await self._quay.thinkers.choose(bot, seat.bot_seed or 0, log.game, number)
                    await self.change(partial(_play_for_a_bot, number, log.version, action))

    def _mind_the_host(self) -> None:
        if absence.has_a_spare_deputy(self.sitting, self.present):
            self._quay.spawn(self.change(absence.take_back_the_powers))
        missed = bool(self._listeners) and absence.lacks_a_host(self.sitting, self.present)
        if missed and self._missing_host is None:
            self._missing_host = self._quay.spawn(self._miss_the_host())
        elif self._missing_host and not missed:
            self._missing_host.cancel()
            self._missing_host = None

    async def _miss_the_host(self) -> None:
        while True:
            await asyncio.sleep(HOST_SECONDS)
            # Apart, since this task is cancelled when a host is found, and a write must not be.
            self._quay.spawn(self.change(absence.pass_the_powers))


def _play_for_a_bot(seat: int, version: int, action: Action | str, change: Change) -> None:
    # While he thought, the game may have been paused, or the seat's own person may have come back.
    if change.before.version == version and change.before.awaits == "bot":
        change.act(seat, version, action)
