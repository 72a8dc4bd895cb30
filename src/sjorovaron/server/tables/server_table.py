"""What a server adds to a table: bots that move by themselves, the deputy's timer, and other servers' viewers."""

import asyncio
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from ...table.change import Change, Step
from ...table.commands import deputy, stand_ins
from ...table.protocol.viewer import Viewer
from ...table.state import Presence, TableState
from ...table.store import Store
from ...table.table import Table
from .. import metrics
from ..workers.bot_pool import BotPool
from .background import Background
from .peers import Peers

DEPUTY_SECONDS = 60.0
"""How long the others do without a host before one of them gets his powers."""

logger = logging.getLogger(__name__)


class ServerTable(Table):
    def __init__(self, state: TableState, store: Store, pool: BotPool, peers: Peers, background: Background) -> None:
        super().__init__(state, store, time.time, pool.choose)
        self._pool, self._peers, self._background = pool, peers, background
        self._bots: asyncio.Task[object] | None = None
        self._deputy_timer: asyncio.Task[object] | None = None
        self.present = peers.presence(self.id)

    def start_bots(self) -> None:
        if self.state.awaits == "bot" and (self._bots is None or self._bots.done()):
            self._bots = self._background.start(self._play_bots())

    @contextmanager
    def viewed_by(self, viewer: Viewer) -> Iterator[None]:
        with super().viewed_by(viewer), metrics.VIEWERS.track_inprogress():
            if any(seat.stand_in == "away" for seat in self.state.setup.seats):
                self._background.start(self.apply(lambda change: stand_ins.reconnect(change, viewer.token_hashes)))
            yield

    def update_presence(self) -> None:
        super().update_presence()
        self._check_deputy()

    def _presence(self) -> Presence:
        self._peers.report(self.id, super()._presence())
        return self._peers.presence(self.id)

    def _set_state(self, state: TableState, steps: Sequence[Step] | None) -> None:
        super()._set_state(state, steps)
        if state.chat:  # a nudge may have been given, or answered
            self._check_deputy()

    def _on_stored(self, change: Change) -> None:
        if change.entries and change.before.awaits == "person":
            self._pool.note_a_person()
        if change.after.over and not change.before.over:
            metrics.GAMES_OVER.inc()
            logger.info("Game %.8s is over", self.id)
        self.start_bots()  # only on the server that stored it, so that one bot thinks

    def _on_bot_failed(self, bot: str, seat: int) -> None:
        metrics.BOT_FAILURES.inc()
        super()._on_bot_failed(self._pool.source_of(bot), seat)

    async def _play_bots(self) -> None:
        while self.state.awaits == "bot":
            bots_only = all(seat.bot for seat in self.state.setup.seats)
            async with self._pool.low_priority() if bots_only else nullcontext():
                await self.play_bot()

    def _check_deputy(self) -> None:
        if deputy.is_superfluous(self.state, self.present):
            self._background.start(self.apply(deputy.dismiss))
        needed = bool(self._viewers) and deputy.is_needed(self.state, self.present)
        if needed and self._deputy_timer is None:
            self._deputy_timer = self._background.start(self._appoint_deputy_later())
        elif self._deputy_timer and not needed:
            self._deputy_timer.cancel()
            self._deputy_timer = None

    async def _appoint_deputy_later(self) -> None:
        while True:
            await asyncio.sleep(DEPUTY_SECONDS)
            # In a task of its own, since this one is cancelled when a host is found, and a write must not be.
            self._background.start(self.apply(deputy.appoint))
