"""The reviews of games that are over. They are worked out when asked for, and the latest are kept in memory."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

from ...table.errors import Refused
from ...table.state import TableState
from ..tables.background import Background
from .bot_pool import WORKERS, BotPool
from .bot_worker import Progress, Unreviewed

KEPT = 16
MAX_WAITING = 8


class ReviewQueue:
    def __init__(self, pool: BotPool, background: Background) -> None:
        self._pool, self._background = pool, background
        self._under_way: dict[str, Progress] = {}
        self._done: OrderedDict[str, Progress | Refused] = OrderedDict()
        self._slots = asyncio.Semaphore(max(1, WORKERS // 2))  # the other workers are the bots' alone

    def ask(self, state: TableState, admit: Callable[[], None]) -> Progress:
        """How far this game's review has come. If it has to be begun, `admit` may refuse that by raising."""
        id = state.id
        if not state.over:
            raise Refused("game_is_not_over")
        if done := self._done.pop(id, None):
            if isinstance(done, Refused):  # told once; whoever asks next begins anew
                raise done
            self._done[id] = done
            return done
        if id not in self._under_way:
            if len(self._under_way) >= MAX_WAITING:
                raise Refused("coach_is_busy")
            admit()
            self._under_way[id] = Progress(0)
            self._background.start(self._work_out(id, Unreviewed(state.game, [seat.bot for seat in state.setup.seats])))
        return self._under_way[id]

    async def _work_out(self, id: str, game: Unreviewed) -> None:
        try:
            async with self._slots:
                began = time.monotonic()
                progress = await self._pool.review(game, 0)
                while progress.review is None:
                    self._under_way[id] = progress
                    progress = await self._pool.review(progress.draft, time.monotonic() - began)
            self._done[id] = progress
        except Refused as refused:
            self._done[id] = Refused(refused.reason)  # without the traceback, which holds the game
        finally:
            del self._under_way[id]
        if len(self._done) > KEPT:
            self._done.popitem(last=False)
