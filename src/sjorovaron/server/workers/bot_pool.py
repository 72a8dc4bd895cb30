"""The bots and the coach think in processes of their own, which give way to the tables.

Of a game that is not over, they get views and nothing else.
"""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess, fail_after, to_process

from ...bots import LEVELS
from ...engine import Action, Game, View
from ...table import metrics
from ...table.errors import Refused
from ...table.state.seats import STAND_IN
from . import bot_worker

MAX_SECONDS = 30
PEOPLE_SECONDS = 2.0
REST_SECONDS = 0.005
REST_TIMES = 4
"""While people play, the back room rests so many times as long as its last choice took."""
WORKERS = max(1, min((os.cpu_count() or 1) - 1, 8))  # one core is the tables'

Answer = TypeVar("Answer")

logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, own_bots: Mapping[str, str]) -> None:
        """`own_bots` are the host's: the "module:Class" of each, by its name."""
        self.bots = {**{level: level for level in LEVELS}, **own_bots}
        """Those on offer. Nothing else is ever imported, whatever a stored seat names."""
        self._free = asyncio.Semaphore(WORKERS)
        self._hinting = asyncio.Semaphore(WORKERS)  # so that a crowd's hints never stand in line before a bot
        self._back_room = asyncio.Lock()
        self._back_room_seconds = 0.0
        self._people_until = 0.0
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the workers inherit it; else NumPy starts a thread for each core

    def hear_a_person(self) -> None:
        self._people_until = time.monotonic() + PEOPLE_SECONDS

    @asynccontextmanager
    async def in_the_back_room(self) -> AsyncIterator[None]:
        """Games of bots alone would take all the time there is. They take turns, and rest while people play."""
        async with self._back_room:
            if time.monotonic() < self._people_until:
                await asyncio.sleep(max(REST_SECONDS, min(REST_TIMES * self._back_room_seconds, PEOPLE_SECONDS)))
            began = time.monotonic()
            yield
            self._back_room_seconds = time.monotonic() - began

    async def choose(self, bot: str, seed: int, game: Game, seat: int) -> Action | str:
        """If a bot fails or hangs, or is no longer on offer, a simpler one moves: a table never stalls."""
        first, *others = game.legal_actions()
        for level in (self.bots.get(bot, STAND_IN), "deckhand") if others else ():
            try:
                async with self._free:
                    with metrics.THINKING.time():
                        action = await _think(partial(bot_worker.choose, level, seed, game.view(seat)))
                game.copy().play(action)
            except Exception:
                metrics.BOT_FAILURES.inc()
                logger.exception("The bot %s failed in seat %d", level, seat)
            else:
                return action
        return first

    async def hint(self, view: View) -> dict[str, Any]:
        async with self._hinting:
            return await self._coach(partial(bot_worker.hint, view))

    async def review(self, work: Game | bytes, seconds: float) -> bot_worker.Progress:
        """One slice. The next goes to the back of the line."""
        return await self._coach(partial(bot_worker.review, work, seconds))

    async def _coach(self, task: Callable[[], Answer]) -> Answer:
        self.hear_a_person()
        try:
            async with self._free:
                return await _think(task)
        except Exception as error:
            logger.exception("The coach failed")
            raise Refused("coach_failed") from error


async def _think(task: Callable[[], Answer]) -> Answer:
    with fail_after(MAX_SECONDS):
        try:
            return await to_process.run_sync(task, cancellable=True)
        except (BrokenWorkerProcess, ProcessLookupError):  # Ctrl+C kills one that is still starting: nobody's fault
            return await to_process.run_sync(task, cancellable=True)
