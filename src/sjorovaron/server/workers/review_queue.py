"""The reviews of games that are over. They are worked out when asked for, and the latest are kept in memory."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

from ...engine import Game
from ...table.errors import Refused
from ...table.state.table_state import Sitting
from ..tables.quay import Quay
from .bot_pool import WORKERS
from .bot_worker import Progress

KEPT = 16
MAX_WAITING = 8


class Reviews:
    def __init__(self, quay: Quay) -> None:
        self._quay = quay
        self._under_way: dict[str, float] = {}
        self._done: OrderedDict[str, Progress | Refused] = OrderedDict()
        self._desks = asyncio.Semaphore(max(1, WORKERS // 2))  # the other workers are the bots' alone

    def ask(self, sitting: Sitting, admit: Callable[[], None]) -> Progress:
        """How far this game's review has come. If it has to be begun, `admit` may refuse that by raising."""
        id = sitting.id
        if not sitting.over:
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
            self._under_way[id] = 0
            self._quay.spawn(self._work_out(id, sitting.log.game))
        return Progress(self._under_way[id])

    async def _work_out(self, id: str, game: Game) -> None:
        try:
            async with self._desks:
                began = time.monotonic()
                progress = await self._quay.thinkers.review(game, 0)
                while progress.review is None:
                    self._under_way[id] = progress.share
                    progress = await self._quay.thinkers.review(progress.draft, time.monotonic() - began)
            self._done[id] = progress
        except Refused as refused:
            self._done[id] = Refused(refused.reason)  # without the traceback, which holds the game
        finally:
            del self._under_way[id]
        if len(self._done) > KEPT:
            self._done.popitem(last=False)
