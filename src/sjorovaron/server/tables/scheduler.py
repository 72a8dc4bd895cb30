"""Does what no request asks for: ends turns that have timed out, takes up bots' turns that a stopped server left,
notices others' writes, and deletes old games and islands. Every server runs one; a write that comes second is dropped.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from ...storage.pubsub import PubSub
from ...table.commands import stand_ins
from ...table.errors import Refused
from .registry import Registry

TICK_SECONDS = 1.0
ORPHAN_SECONDS = 3.0
"""A bot's turn that has waited so long is any server's."""
GRACE_SECONDS = 60.0
"""After a start or an outage no turn times out for so long, or for one turn's time: nobody could have played."""
CATCH_UP_SECONDS = 30.0
EXPIRY_SECONDS = 3600.0

logger = logging.getLogger(__name__)


@asynccontextmanager
async def running(registry: Registry, expiry: timedelta | None = None) -> AsyncIterator[None]:
    scheduler, pubsub = _Scheduler(registry), None
    if registry.storage.is_postgresql:
        pubsub = PubSub(registry.storage.engine, registry.peers.receive, scheduler.rejoin)
        registry.peers.send = pubsub.send
        registry.background.start(scheduler.send_heartbeats())
    registry.background.start(scheduler.run())
    if expiry:
        registry.background.start(scheduler.delete_old_games(expiry))
    try:
        yield
    finally:
        await registry.close()
        if pubsub:
            registry.peers.leave()
            await pubsub.close()


class _Scheduler:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._storage = registry, registry.storage
        self._healthy_since = time.monotonic()
        self._next_catch_up = 0.0
        self._others_writes: int | None = None
        self._damaged: set[str] = set()
        self._under_way: set[str] = set()

    def rejoin(self) -> None:
        self._registry.peers.rejoin()
        self._next_catch_up = 0.0

    async def send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._registry.peers.heartbeat()

    async def run(self) -> None:
        while True:
            try:
                await self._catch_up_if_due()
                since = datetime.now(UTC) - timedelta(seconds=ORPHAN_SECONDS)
                for id in set(await asyncio.to_thread(self._storage.overdue, since)) - self._damaged - self._under_way:
                    self._under_way.add(id)
                    self._registry.background.start(self._handle_overdue(id))
            except Refused:
                self._healthy_since, self._next_catch_up = time.monotonic(), 0.0
            await asyncio.sleep(TICK_SECONDS)

    async def delete_old_games(self, expiry: timedelta) -> None:
        while True:
            try:
                while old := await asyncio.to_thread(self._storage.untouched, datetime.now(UTC) - expiry):
                    await asyncio.to_thread(self._storage.delete, old)
                    logger.info("Old games deleted: %d", len(old))
                    self._next_catch_up = 0.0
                await asyncio.to_thread(self._storage.delete_unused_islands, datetime.now(UTC) - expiry)
            except Refused:
                logger.warning("Old games could not be deleted; the next try is in an hour")
            await asyncio.sleep(EXPIRY_SECONDS)

    async def _catch_up_if_due(self) -> None:
        writes = await asyncio.to_thread(self._storage.others_writes)
        if writes != self._others_writes or time.monotonic() >= self._next_catch_up:
            self._others_writes, self._next_catch_up = writes, time.monotonic() + CATCH_UP_SECONDS
            await self._registry.catch_up()

    async def _handle_overdue(self, id: str) -> None:
        try:
            table = await self._registry.fresh_table(id)
            table.start_bots()
            grace = min(GRACE_SECONDS, table.state.setup.settings.clock or 0) - (time.monotonic() - self._healthy_since)
            await table.apply(lambda change: stand_ins.time_out(change, grace))
        except Refused as refused:
            if refused.reason == "damaged_game":  # it is logged once, and stops no other
                self._damaged.add(id)
            elif refused.reason == "storage_failed":
                self._healthy_since = time.monotonic()
        finally:
            self._under_way.discard(id)
