"""What a server adds to a table: bots that move by themselves, timers for the absent, and other servers' viewers."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from ...table.change import Change, Step
from ...table.commands import deputy, stand_ins
from ...table.protocol.messages import News
from ...table.protocol.viewer import Update, Viewer
from ...table.state import Presence, TableState
from ...table.store import Store
from ...table.table import Table
from .. import metrics
from ..push.turn_messages import Turn, TurnMessages, turn_of_the_absent
from ..workers.bot_pool import BotPool
from .background import Background
from .peers import Peers

DEPUTY_SECONDS = 60.0
"""How long the others do without a host before one of them gets his powers."""
RELOAD_SECONDS = 5.0
"""Whoever is gone for longer has not just reloaded his page."""
CROWD = 12
SECONDS_PER_VIEWER = 0.02
"""In a crowd, a new count of onlookers waits so long for each viewer. It then costs 50 messages a second at most."""
STEPS_KEPT = 120
"""For those who poll: a few rounds of bots' turns. Whoever is further behind gets the whole story."""

logger = logging.getLogger(__name__)


class ServerTable(Table):
    def __init__(
        self,
        state: TableState,
        store: Store,
        pool: BotPool,
        peers: Peers,
        background: Background,
        messages: TurnMessages,
    ) -> None:
        super().__init__(state, store, time.time, pool.choose)
        self._pool, self._peers, self._background = pool, peers, background
        self._bots: asyncio.Task[object] | None = None
        self._timers: dict[Callable[[Change], None], asyncio.Task[object]] = {}
        self._onlookers_timer: asyncio.TimerHandle | None = None
        self._messages = messages
        self._untold: tuple[Turn, asyncio.TimerHandle] | None = None
        self._recent_steps: deque[Step] | None = None
        self.present = peers.presence(self.id)

    def start_bots(self) -> None:
        if self.state.awaits == "bot" and (self._bots is None or self._bots.done()):
            self._bots = self._background.start(self._play_bots())

    def watch_the_turn(self) -> None:
        """Whoever is awaited, and has had no page open for a moment, is sent a message."""
        turn = turn_of_the_absent(self.state, self.present) if self._messages.installed else None
        if self._untold and self._untold[0] != turn:
            self._untold[1].cancel()
            self._untold = None
        if turn and not self._untold:
            self._untold = turn, asyncio.get_running_loop().call_later(RELOAD_SECONDS, self._tell_of, turn)

    @property
    def onlookers_delay(self) -> float:
        return SECONDS_PER_VIEWER * len(self._viewers) if len(self._viewers) > CROWD else 0

    def steps_since(self, version: int) -> list[Step] | None:
        """None if they are not all known. They are kept only once somebody has asked."""
        if self._recent_steps is None:
            self._recent_steps = deque(maxlen=STEPS_KEPT)
        steps = [step for step in self._recent_steps if step.version > version]
        return steps if version + len(steps) == self.state.version else None

    async def news_of(self, update: Update) -> News | None:
        """A whole story is worked out in a thread."""
        now = self.clock()
        return await asyncio.to_thread(update.news, now) if update.needs_story else update.news(now)

    @contextmanager
    def viewed_by(self, viewer: Viewer) -> Iterator[None]:
        with super().viewed_by(viewer), metrics.VIEWERS.track_inprogress():
            if any(seat.stand_in == "away" for seat in self.state.setup.seats):
                self._background.start(self.apply(lambda change: stand_ins.reconnect(change, viewer.token_hashes)))
            yield

    def update_presence(self) -> None:
        super().update_presence()
        self.watch_the_turn()
        self._check_absences()

    def _presence(self) -> Presence:
        self._peers.report(self.id, super()._presence())
        return self._peers.presence(self.id)

    def _set_state(self, state: TableState, steps: Sequence[Step] | None) -> None:
        before = self.state
        if self._recent_steps is not None:
            if steps is not None and before.log:
                self._recent_steps += steps
            else:
                self._recent_steps.clear()
        super()._set_state(state, steps)
        self.watch_the_turn()
        # A nudge may have been given, or answered. With new seats, `update_presence` has just checked.
        if state.chat and state.setup.seats is before.setup.seats:
            self._check_absences()

    def _on_onlookers_changed(self) -> None:
        """Any other news takes the count along."""
        if not self.onlookers_delay:
            super()._on_onlookers_changed()
        elif self._onlookers_timer is None:
            self._onlookers_timer = asyncio.get_running_loop().call_later(self.onlookers_delay, self._tell_onlookers)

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

    def _tell_of(self, turn: Turn) -> None:
        self._untold = None
        if not self.deleted:
            self._background.start(self._messages.tell(self.state, turn))

    def _tell_onlookers(self) -> None:
        self._onlookers_timer = None
        self._notify(())

    def _check_absences(self) -> None:
        state, present = self.state, self.present
        if deputy.is_superfluous(state, present):
            self._background.start(self.apply(deputy.dismiss))
        self._when_it_lasts(deputy.appoint, DEPUTY_SECONDS, bool(self._viewers) and deputy.is_needed(state, present))
        self._when_it_lasts(stand_ins.count_as_away, RELOAD_SECONDS, bool(stand_ins.idle_but_gone(state, present)))

    def _when_it_lasts(self, command: Callable[[Change], None], seconds: float, due: bool) -> None:
        """Applies the command once it has been due for so long."""
        if due and command not in self._timers:
            self._timers[command] = self._background.start(self._apply_later(command, seconds))
        elif not due and command in self._timers:
            self._timers.pop(command).cancel()

    async def _apply_later(self, command: Callable[[Change], None], seconds: float) -> None:
        while not self.deleted:
            await asyncio.sleep(seconds)
            # In a task of its own, since this one is cancelled when it is no longer due, and a write must not be.
            self._background.start(self.apply(command))
