"""The event loop on Windows: asyncio's proactor loop, which goes on listening after a failed accept.

As it comes, it closes the listener for good when one client hangs up before being accepted (CPython issue 93821). The
selector loop is no way out: on Windows it takes 512 sockets at most, and cannot start the bots' processes.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

RETRY_SECONDS = 1.0
_ERROR_NETNAME_DELETED = 64

Accepted = tuple[socket.socket, Any]

logger = logging.getLogger(__name__)


async def accept_despite_errors(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            if _is_a_hang_up(error):
                await asyncio.sleep(0)
            else:  # such as a lack of memory, which may pass
                logger.warning("A connection could not be accepted: %s", error)
                await asyncio.sleep(RETRY_SECONDS)


def log_all_but_hang_ups(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor would print a traceback for each."""
    if not _is_a_hang_up(context.get("exception")):
        loop.default_exception_handler(context)


def _is_a_hang_up(error: object) -> bool:
    reset = isinstance(error, ConnectionResetError | ConnectionAbortedError)
    return reset or getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.create_task(accept_despite_errors(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(log_all_but_hang_ups)
        return loop
