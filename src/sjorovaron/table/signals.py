"""The line to the other servers: PostgreSQL's LISTEN and NOTIFY, on a connection and a thread of its own."""

import asyncio
import json
import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from .database import CHANNEL, cause_of
from .fleet import Message

RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Signals:
    def __init__(self, engine: Engine, hear: Callable[[Message], None], connected: Callable[[], None]) -> None:
        """Both are called in the event loop: `connected` each time that it listens anew, and may have missed some."""
        self._engine, self._hear, self._connected = engine, hear, connected
        self._loop = asyncio.get_running_loop()
        self._outbox: deque[Message] = deque(maxlen=10_000)
        self._stopping = threading.Event()
        self._lost = False
        self._thread = threading.Thread(target=self._run, name="signals", daemon=True)
        self._thread.start()

    def send(self, message: Message) -> None:
        self._outbox.append(message)

    async def close(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join, 2)

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                with closing(self._engine.raw_connection()) as pooled:
                    connection = pooled.driver_connection
                    pooled.detach()
                    self._listen(connection)
            except (SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error) as error:
                if not self._lost:
                    log.warning("The line to the other servers is lost: %s", cause_of(error))
                self._lost = True
                self._stopping.wait(RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.autocommit = True
        connection.execute(f"LISTEN {CHANNEL}")
        if self._lost:
            log.info("The line to the other servers is back")
        self._lost = False
        self._outbox.clear()
        self._loop.call_soon_threadsafe(self._connected)
        while not self._stopping.is_set():
            while self._outbox:
                connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, json.dumps(self._outbox.popleft())))
            for notification in connection.notifies(timeout=0.1):
                with suppress(json.JSONDecodeError):  # anybody with the database can say anything here
                    self._loop.call_soon_threadsafe(self._hear, json.loads(notification.payload))
