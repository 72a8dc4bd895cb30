"""Writes every table's changes. Those that come in during one commit share the next, and its wait for the disk."""

import asyncio
import threading
from queue import SimpleQueue

from ..table.change import Change
from ..table.errors import Refused
from .queries import BATCH, Storage

_Waiting = tuple[Change, asyncio.Future[bool]]
_Outcome = bool | Exception


class Writer:
    """It has a thread of its own, so that no move waits behind a painting."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: list[_Waiting] = []
        self._idle = asyncio.Event()
        self._idle.set()
        self._batches: SimpleQueue[list[_Waiting]] = SimpleQueue()  # an empty one ends the thread
        self._thread: threading.Thread | None = None

    async def write(self, change: Change) -> bool:
        """True once it is on the disk; False if somebody else has changed the game first."""
        loop = asyncio.get_running_loop()
        if self._thread is None:
            self._thread = threading.Thread(target=self._write_batches, args=[loop], name="writer", daemon=True)
            self._thread.start()
        answer: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((change, answer))
        if self._idle.is_set():
            self._begin_a_batch()
        return await answer

    async def close(self) -> None:
        await self._idle.wait()
        if self._thread:
            self._batches.put([])
            self._thread.join()

    def _begin_a_batch(self) -> None:
        self._idle.clear()
        self._batches.put(self._waiting[:BATCH])
        del self._waiting[:BATCH]

    def _end_a_batch(self, batch: list[_Waiting], outcomes: list[_Outcome]) -> None:
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)
        if self._waiting:
            self._begin_a_batch()
        else:
            self._idle.set()

    def _write_batches(self, loop: asyncio.AbstractEventLoop) -> None:
        """The thread's work. A plain queue hands a batch over sooner than an executor does."""
        while batch := self._batches.get():
            loop.call_soon_threadsafe(self._end_a_batch, batch, self._outcomes([change for change, _ in batch]))

    def _outcomes(self, changes: list[Change]) -> list[_Outcome]:
        outcome: _Outcome
        try:
            outcome = self._storage.write(changes)
        except Exception as error:
            outcome = error
        failed_for_all = isinstance(outcome, Refused) and outcome.reason == "storage_failed"
        if outcome is True or failed_for_all or len(changes) == 1:
            return [outcome] * len(changes)
        # Some game came too late or is damaged, and must not stop the others.
        return [self._outcomes([change])[0] for change in changes]
