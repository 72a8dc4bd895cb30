"""Messages between servers: PostgreSQL's LISTEN and NOTIFY, on a connection and a thread of its own."""

import asyncio
import json
import logging
import secrets
import threading
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Engine

from .database import CHANNEL, cause_of, is_through_pooler

Message = dict[str, Any]

RETRY_SECONDS = 0.5
ECHO_SECONDS = 2.0
POOLER_RETRY_SECONDS = 60.0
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
        while not self._stopping.is_set():
            try:
                with self._connect() as connection:
                    if can_listen := not is_through_pooler(connection) or self._hears_an_echo(connection):
                        self._listen(connection)
                if not can_listen:
                    cause = "the pooler passes no notifications on; several servers need it in session mode"
                    self._wait_to_retry(cause, POOLER_RETRY_SECONDS)
            except self._engine.dialect.loaded_dbapi.Error as error:
                self._wait_to_retry(cause_of(error), RETRY_SECONDS)

    def _connect(self) -> closing[Any]:
        """Not one of the pool's, which would try to roll it back when it is lost, and log a traceback."""
        dialect = self._engine.dialect
        _, address = dialect.create_connect_args(self._engine.url.update_query_dict({"application_name": NAME}))
        return closing(dialect.connect(**address, autocommit=True))

    def _hears_an_echo(self, connection: Any) -> bool:
        """A pooler in transaction mode accepts LISTEN, and then drops what comes or gives it to another client."""
        channel = f"{CHANNEL}_{secrets.token_hex(8)}"  # its own, since the session may go on listening without us
        connection.execute(f"LISTEN {channel}")
        with self._connect() as other:
            other.execute(f"NOTIFY {channel}")
        heard = list(connection.notifies(timeout=ECHO_SECONDS, stop_after=1))
        connection.execute(f"UNLISTEN {channel}")
        return bool(heard)

    def _wait_to_retry(self, cause: str, seconds: float) -> None:
        if not self._lost:
            logger.warning("The line to the other servers is lost: %s", cause)
        self._lost = True
        self._stopping.wait(seconds)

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
