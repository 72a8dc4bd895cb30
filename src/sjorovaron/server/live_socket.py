"""A short way past ASGI for the live connection, since every move is sent to every viewer.

It reaches into uvicorn's class, so pyproject.toml holds uvicorn to the minor version that is tested.
"""

import struct
import weakref
from typing import cast

from starlette.types import Scope
from websockets.protocol import OPEN

from .security.connection_limits import LimitedWebSocket

_KEY = "live_socket"
_WHOLE_TEXT = 0x81


class LiveSocket(LimitedWebSocket):
    @staticmethod
    def of(scope: Scope) -> "LiveSocket":
        return cast(LiveSocket, scope["state"][_KEY])

    def send_now(self, text: bytes) -> None:
        """UTF-8. It never waits, so see to `writable` first. Once the socket is closing, it does nothing."""
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(_frame_header(len(text)) + text)

    async def run_asgi(self) -> None:
        self.scope["state"][_KEY] = weakref.proxy(self)  # weak, or only the collector could free a closed one
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at every message, for two system calls. We stop only if one is already waiting."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # so it sees nothing to stop
            super().send_receive_event_to_app()
            self.read_paused = False


def _frame_header(length: int) -> bytes:
    """RFC 6455, 5.2. A server masks nothing, and ours agrees to no compression."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)
