"""The bots and the coach think in processes of their own, of lower priority than the server.

Of a game that is not over, they get views and nothing else.
"""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from ...bots import LEVELS
from ...coach.results import Hint
from ...engine import Action, View
from ...table.errors import Refused
from ...table.state.seats import STAND_IN
from .. import metrics
from . import bot_worker

MAX_SECONDS = 30
PEOPLE_SECONDS = 2.0
REST_SECONDS = 0.005
REST_TIMES = 4
"""While people play, a game of bots alone rests so many times as long as its last choice took."""
WORKERS = max(1, min((os.cpu_count() or 1) - 1, 8))  # one core is the tables'
QUICK_BOTS = ("deckhand", "mate")
QUICK_WORKERS = max(1, WORKERS // 2)
"""Besides the others. A mate thinks a hundredth as long as a captain, so he has a line of his own."""

Answer = TypeVar("Answer")

logger = logging.getLogger(__name__)


class BotPool:
    def __init__(self, own_bots: Mapping[str, str]) -> None:
        """`own_bots` are the host's: the "module:Class" of each, by its name."""
        self.bots = {**{level: level for level in LEVELS}, **own_bots}
        self._free = asyncio.Semaphore(WORKERS)
        self._free_for_the_quick = asyncio.Semaphore(QUICK_WORKERS)
        self._hinting = asyncio.Semaphore(WORKERS)  # so that a crowd's hints never stand in line before a bot
        self._low_priority = asyncio.Lock()
        self._last_seconds = 0.0
        self._people_until = 0.0
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the workers inherit it; else NumPy starts a thread for each core

    def note_a_person(self) -> None:
        self._people_until = time.monotonic() + PEOPLE_SECONDS

    @asynccontextmanager
    async def low_priority(self) -> AsyncIterator[None]:
        """Games of bots alone would take all the time there is. They take turns, and rest while people play."""
        async with self._low_priority:
            if time.monotonic() < self._people_until:
                await asyncio.sleep(max(REST_SECONDS, min(REST_TIMES * self._last_seconds, PEOPLE_SECONDS)))
            began = time.monotonic()
            yield
            self._last_seconds = time.monotonic() - began

    def source_of(self, bot: str) -> str:
        """What `make_bot` is given. Nothing else is ever imported, whatever a stored seat names."""
        return self.bots.get(bot, STAND_IN)

    async def choose(self, bot: str, seed: int, view: View, style: str | None) -> Action | str:
        async with self._free_for_the_quick if self.source_of(bot) in QUICK_BOTS else self._free:
            with metrics.BOT_SECONDS.time():
                return await _run(partial(bot_worker.choose, self.source_of(bot), seed, view, style=style))

    async def hint(self, view: View) -> Hint:
        async with self._hinting:
            return await self._coach(partial(bot_worker.hint, view))

    async def review(self, work: bot_worker.Unreviewed | bytes, seconds: float) -> bot_worker.Progress:
        """One slice. The next goes to the back of the line."""
        return await self._coach(partial(bot_worker.review, work, seconds))

    async def _coach(self, task: Callable[[], Answer]) -> Answer:
        self.note_a_person()
        try:
            async with self._free:
                return await _run(task)
        except Exception as error:
            logger.exception("The coach failed")
            raise Refused("coach_failed") from error


async def _run(task: Callable[[], Answer]) -> Answer:
    # The pool's lines are the limit. Under anyio's own, which is the number of cores, they would merge again.
    in_a_worker = partial(to_process.run_sync, task, cancellable=True, limiter=CapacityLimiter(1))
    with fail_after(MAX_SECONDS):
        try:
            return await in_a_worker()
        except (BrokenWorkerProcess, ProcessLookupError):  # Ctrl+C kills one that is still starting: nobody's fault
            return await in_a_worker()
