"""Writes every table's changes. Those that come in during one commit share the next, and its wait for the disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from ..table.change import Change
from ..table.errors import Refused
from .queries import BATCH, Storage

_Waiting = tuple[Change, asyncio.Future[bool]]


class Writer:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "writer")  # its own, so that no move waits behind a painting

    async def write(self, change: Change) -> bool:
        """True once it is on the disk; False if somebody else has changed the game first."""
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, answer))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await answer

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while batch := self._waiting[:BATCH]:
            del self._waiting[:BATCH]
            await self._write(batch)

    async def _write(self, batch: list[_Waiting]) -> None:
        writing = asyncio.get_running_loop().run_in_executor(self._thread, self._storage.write, [c for c, _ in batch])
        try:
            stored, error = await writing, None
        except Exception as failure:
            stored, error = False, failure
        if len(batch) > 1 and not stored and not (isinstance(error, Refused) and error.reason == "storage_failed"):
            for one in batch:  # some game came too late or is damaged, and must not stop the others
                await self._write([one])
        for _, answer in batch:
            if answer.done():
                continue
            if error:
                answer.set_exception(error)
            else:
                answer.set_result(stored)
