"""Tasks that no request waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from ...table.errors import Refused

logger = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """A refusal ends it quietly: the scheduler takes up whatever is still due."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        if self._closed:  # a table's timer may still go off while the server stops
            task.cancel()
        return task

    async def close(self) -> None:
        self._closed = True
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _finish(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refused):
            logger.error("A table's background work failed", exc_info=error)
