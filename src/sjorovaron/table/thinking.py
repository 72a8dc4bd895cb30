"""The bots think in processes of their own, which get views and nothing else, and give way to the tables."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from anyio import BrokenWorkerProcess, fail_after, to_process

from ..engine import Action, Game, View
from . import metrics, thinker

MAX_SECONDS = 30
PEOPLE_SECONDS = 2.0
REST_SECONDS = 0.005
WORKERS = max(1, min((os.cpu_count() or 1) - 1, 8))  # one core is the tables'

log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(WORKERS)
        self._back_room = asyncio.Lock()
        self._people_until = 0.0

    def hear_a_person(self) -> None:
        self._people_until = time.monotonic() + PEOPLE_SECONDS

    @asynccontextmanager
    async def in_the_back_room(self) -> AsyncIterator[None]:
        """Games of bots alone would take all the time there is. They take turns, and rest while people play."""
        async with self._back_room:
            if time.monotonic() < self._people_until:
                await asyncio.sleep(REST_SECONDS)
            yield

    async def choose(self, bot: str, seed: int, game: Game, seat: int) -> Action | str:
        """If a bot fails or hangs, a simpler one moves: a table never stalls."""
        first, *others = game.legal_actions()
        for level in (bot, "deckhand") if others else ():
            try:
                async with self._free:
                    with fail_after(MAX_SECONDS), metrics.THINKING.time():
                        action = await _think(level, seed, game.view(seat))
                game.copy().play(action)
            except Exception:
                metrics.BOT_FAILURES.inc()
                log.exception("The bot %s failed in seat %d", level, seat)
            else:
                return action
        return first


async def _think(level: str, seed: int, view: View) -> Action | str:
    think = partial(to_process.run_sync, thinker.choose, level, seed, view, cancellable=True)
    try:
        return await think()
    except (BrokenWorkerProcess, ProcessLookupError):  # Ctrl+C kills one that is still starting: no fault of the bot
        return await think()
