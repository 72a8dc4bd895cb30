"""What all the tables of one server share."""

import asyncio
import logging
from collections.abc import Coroutine, Mapping
from typing import Any

from ...storage.queries import Storage
from ...storage.writer import Clerk
from ...table.errors import Refused
from ..workers.bot_pool import Thinkers
from .peers import Fleet

logger = logging.getLogger(__name__)


class Quay:
    def __init__(self, storage: Storage, fleet: Fleet, own_bots: Mapping[str, str]) -> None:
        self.storage, self.fleet = storage, fleet
        self.clerk = Clerk(storage)
        self.thinkers = Thinkers(own_bots)
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """Work that nobody waits for. A refusal ends it quietly: what is still due, the harbour's watch takes up."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        await self.clerk.close()

    def _finish(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refused):
            logger.error("A table's background work failed", exc_info=error)
