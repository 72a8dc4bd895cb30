"""Finds an island by any name that a game may use, and keeps its painting."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable, Mapping
from dataclasses import replace
from typing import Any, Generic, TypeVar

from starlette.requests import HTTPConnection

from .. import islands
from ..engine import Island
from ..storage.queries import Storage
from ..table.commands.new_game import Available
from .error_responses import Denied
from .security.rate_limits import Limits
from .workers import island_worker
from .workers.island_queue import IslandQueue

_STORED = re.compile("[0-9a-f]{64}")
_GENERATED = re.compile("new-(small|medium|large)-([0-9]{1,9})")
_KEPT = 32

Value = TypeVar("Value")


class IslandLibrary:
    """A name is one that the server offers, a stored island's id, or "new-SIZE-SEED" for a generated one."""

    def __init__(self, available: Available, own: Mapping[str, Island], storage: Storage, limits: Limits) -> None:
        """`own` are the server's own islands, by their digests."""
        self._available, self._own, self._storage, self._limits = available, own, storage, limits
        self._queue, self._own_queue = IslandQueue(), IslandQueue()  # strangers never hold up the server's own
        self._generated: _Shared[Island] = _Shared(_KEPT)
        self._paintings: _Shared[bytes] = _Shared(_KEPT)
        self._own_paintings: _Shared[bytes] = _Shared(len(own))

    async def find(self, name: str, request: HTTPConnection) -> Island | None:
        if island := self._available.islands.get(name) or self._own.get(name):
            return island
        if _STORED.fullmatch(name):
            return await asyncio.to_thread(self._storage.island, name)
        if wanted := _GENERATED.fullmatch(name):
            return await self._generated.get(
                name, lambda: self._work(request, islands.generate, int(wanted[2]), wanted[1])
            )
        return None

    async def require(self, name: str, request: HTTPConnection) -> Island:
        if (island := await self.find(name, request)) is None:
            raise Denied(404, "no_such_island")
        return island

    async def available_with(self, name: str | None, request: HTTPConnection) -> Available:
        """A table cannot wait for a look-up, so the island that a request names is found first."""
        if name is None or (island := await self.find(name, request)) is None:
            return self._available
        return replace(self._available, islands={**self._available.islands, name: island})

    async def painting(self, island: Island, request: HTTPConnection) -> bytes:
        """Packed with gzip."""
        if island.digest in self._own:
            return await self._own_paintings.get(island, lambda: self._own_queue.run(island_worker.paint, island))
        return await self._paintings.get(island, lambda: self._work(request, island_worker.paint, island))

    async def _work(self, request: HTTPConnection, task: Callable[..., Value], *arguments: object) -> Value:
        with self._limits.island_work(request):
            return await self._queue.run(task, *arguments)


class _Shared(Generic[Value]):
    """The latest results. All who ask at once wait for the same one, and a failure is not kept."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._tasks: OrderedDict[Hashable, asyncio.Task[Value]] = OrderedDict()

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, Value]]) -> Value:
        task = self._tasks.pop(key, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(work())
        self._tasks[key] = task
        if len(self._tasks) > self._size:
            self._tasks.popitem(last=False)
        return await asyncio.shield(task)
