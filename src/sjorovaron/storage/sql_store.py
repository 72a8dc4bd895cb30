"""The store that a server hands its tables: SQL, called in threads."""

import asyncio

from ..table.change import Change
from ..table.state import TableState
from ..table.store import Restored, restore
from .queries import Storage
from .writer import Writer


class SqlStore:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._writer = storage, Writer(storage)

    async def write(self, change: Change) -> bool:
        return await self._writer.write(change)

    async def changes(self, id: str) -> int | None:
        return (await asyncio.to_thread(self._storage.changes, [id])).get(id)

    async def load(self, id: str, known: TableState | None = None) -> Restored:
        return await asyncio.to_thread(restore, self._storage.read, id, known)

    async def delete(self, id: str) -> None:
        await asyncio.to_thread(self._storage.delete, [id])

    async def close(self) -> None:
        await self._writer.close()
