"""Messages between servers: PostgreSQL's LISTEN and NOTIFY, on a connection and a thread of its own."""

import asyncio
import json
import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Engine

from .database import CHANNEL, cause_of

Message = dict[str, Any]

RETRY_SECONDS = 0.5
NAME = "sjorovaron signals"
"""The connection's, in pg_stat_activity."""

logger = logging.getLogger(__name__)


class PubSub:
    def __init__(self, engine: Engine, receive: Callable[[Message], None], connected: Callable[[], None]) -> None:
        """Both are called in the event loop: `connected` each time that it listens anew, and may have missed some."""
        self._engine, self._receive, self._connected = engine, receive, connected
        self._loop = asyncio.get_running_loop()
        self._outbox: deque[Message] = deque(maxlen=10_000)
        self._stopping = threading.Event()
        self._lost = False
        self._thread = threading.Thread(target=self._run, name="pubsub", daemon=True)
        self._thread.start()

    def send(self, message: Message) -> None:
        self._outbox.append(message)

    async def close(self) -> None:
        """Sends what is left first."""
        self._stopping.set()
        await asyncio.to_thread(self._thread.join, 2)

    def _run(self) -> None:
        # Not one of the pool's, which would try to roll it back when it is lost, and log a traceback.
        dialect = self._engine.dialect
        _, address = dialect.create_connect_args(self._engine.url.update_query_dict({"application_name": NAME}))
        while not self._stopping.is_set():
            try:
                with closing(dialect.connect(**address, autocommit=True)) as connection:
                    self._listen(connection)
            except dialect.loaded_dbapi.Error as error:
                if not self._lost:
                    logger.warning("The line to the other servers is lost: %s", cause_of(error))
                self._lost = True
                self._stopping.wait(RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.execute(f"LISTEN {CHANNEL}")
        if self._lost:
            logger.info("The line to the other servers is back")
        self._lost = False
        self._outbox.clear()
        self._call_in_loop(self._connected)
        while not self._stopping.is_set():
            self._send_all(connection)
            for notification in connection.notifies(timeout=0.1):
                with suppress(json.JSONDecodeError):  # anybody with the database can say anything here
                    self._call_in_loop(self._receive, json.loads(notification.payload))
        self._send_all(connection)

    def _send_all(self, connection: Any) -> None:
        """Only those that wait now, so that a server with much to say still listens."""
        for _ in range(len(self._outbox)):
            connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, json.dumps(self._outbox.popleft())))

    def _call_in_loop(self, callback: Callable[..., None], *message: Message) -> None:
        if not self._stopping.is_set():
            self._loop.call_soon_threadsafe(callback, *message)
