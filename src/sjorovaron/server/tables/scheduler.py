"""A harbour's watch does what no request asks for: it rings clocks, takes up bots' turns that a stopped server left,
hears of others' writes, and clears old games away. Every server keeps one; a write that comes second is dropped.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from ...storage.pubsub import Signals
from ...table.errors import Refused
from ...table.orders import absence
from .registry import Harbour

ROUND_SECONDS = 1.0
ORPHAN_SECONDS = 3.0
"""A bot's turn that has waited so long is any server's."""
GRACE_SECONDS = 60.0
"""After a start or an outage no clock rings for so long, or for one turn's time: nobody could have played."""
CATCH_UP_SECONDS = 30.0
EXPIRY_SECONDS = 3600.0

logger = logging.getLogger(__name__)


@asynccontextmanager
async def watching(harbour: Harbour, expiry: timedelta | None = None) -> AsyncIterator[None]:
    quay, watch, signals = harbour.quay, _Watch(harbour), None
    if harbour.storage.is_postgresql:
        signals = Signals(harbour.storage.engine, quay.fleet.hear, watch.rejoin)
        quay.fleet.send = signals.send
        quay.spawn(watch.beat())
    quay.spawn(watch.keep())
    if expiry:
        quay.spawn(watch.clear_away(expiry))
    try:
        yield
    finally:
        await quay.close()
        if signals:
            quay.fleet.leave()
            await signals.close()


class _Watch:
    def __init__(self, harbour: Harbour) -> None:
        self._harbour, self._storage, self._fleet = harbour, harbour.storage, harbour.quay.fleet
        self._well_since = time.monotonic()
        self._next_catch_up = 0.0
        self._others_writes: int | None = None
        self._damaged: set[str] = set()
        self._tending: set[str] = set()

    def rejoin(self) -> None:
        self._fleet.rejoin()
        self._next_catch_up = 0.0

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            self._fleet.beat()

    async def keep(self) -> None:
        while True:
            try:
                await self._hear_others()
                since = datetime.now(UTC) - timedelta(seconds=ORPHAN_SECONDS)
                for id in set(await asyncio.to_thread(self._storage.overdue, since)) - self._damaged - self._tending:
                    self._tending.add(id)
                    self._harbour.quay.spawn(self._tend(id))
            except Refused:
                self._well_since, self._next_catch_up = time.monotonic(), 0.0
            await asyncio.sleep(ROUND_SECONDS)

    async def clear_away(self, expiry: timedelta) -> None:
        while True:
            try:
                while old := await asyncio.to_thread(self._storage.untouched, datetime.now(UTC) - expiry):
                    await asyncio.to_thread(self._storage.delete, old)
                    logger.info("Old games deleted: %d", len(old))
                    self._next_catch_up = 0.0
            except Refused:
                logger.warning("Old games could not be deleted; the next try is in an hour")
            await asyncio.sleep(EXPIRY_SECONDS)

    async def _hear_others(self) -> None:
        writes = await asyncio.to_thread(self._storage.others_writes)
        if writes != self._others_writes or time.monotonic() >= self._next_catch_up:
            self._others_writes, self._next_catch_up = writes, time.monotonic() + CATCH_UP_SECONDS
            await self._harbour.catch_up()

    async def _tend(self, id: str) -> None:
        try:
            table = await self._harbour.fresh_table(id)
            table.wake_bots()
            grace = min(GRACE_SECONDS, table.sitting.setup.terms.clock or 0) - (time.monotonic() - self._well_since)
            await table.change(lambda change: absence.ring_the_clock(change, grace))
        except Refused as refused:
            if refused.reason == "damaged_game":  # it is logged once, and stops no other
                self._damaged.add(id)
            elif refused.reason == "storage_failed":
                self._well_since = time.monotonic()
        finally:
            self._tending.discard(id)
