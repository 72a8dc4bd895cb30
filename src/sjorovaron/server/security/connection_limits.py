"""Limits below HTTP, which uvicorn lacks: on connections that say nothing, that read nothing, or that are too many.

These classes reach into uvicorn's own, so pyproject.toml holds uvicorn to the minor version that is tested.
"""

import asyncio
import ipaddress
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ..error_responses import Denied
from .rate_limits import MAX_BODY, ConcurrencyLimit, network_of

TIMEOUT_SECONDS = 30.0
PING_SECONDS = 10.0
"""Between pings, and for the answer to one. So whoever loses his network is seen to be away within twice that."""
MAX_UNSENT = 4 * 1024 * 1024

_TOO_MANY = b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Length: 0\r\nRetry-After: 5\r\n\r\n"


def limited_http(connections: float, trusted_proxies: Sequence[str]) -> type[asyncio.Protocol]:
    """A proxy's connections are many clients', and it is for the proxy to count those."""
    limit, proxies = (
        ConcurrencyLimit(connections),
        [ipaddress.ip_network(proxy, strict=False) for proxy in trusted_proxies],
    )

    class LimitedHttp(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._held = ExitStack()
            self._watchdog = self.loop.call_later(TIMEOUT_SECONDS, self._drop_if_stalled, None, 0)
            self._held.callback(lambda: self._watchdog.cancel())
            address = self.client[0] if self.client else "0.0.0.0"
            if not any(ipaddress.ip_address(address) in proxy for proxy in proxies):
                try:
                    self._held.enter_context(limit.hold(network_of(address)))
                except Denied:
                    transport.write(_TOO_MANY)
                    transport.close()

        def connection_lost(self, exc: Exception | None) -> None:
            self._held.close()
            super().connection_lost(exc)

        def handle_websocket_upgrade(self, *request: Any) -> None:
            self._held.close()
            super().handle_websocket_upgrade(*request)

        def shutdown(self) -> None:
            """A long poll is not waited for. Its page polls again, at whichever server is up."""
            if self.cycle and not self.cycle.response_started and self.cycle.scope["path"].endswith("/news"):
                self.transport.close()
            else:
                super().shutdown()

        def _drop_if_stalled(self, cycle_before: object, unsent_before: int) -> None:
            """Drops a client for whom we have waited ever since the last look."""
            cycle, unsent = self.cycle, self.transport.get_write_buffer_size()
            to_write = cycle is None or cycle.response_complete or cycle.more_body
            if cycle is cycle_before and (unsent == unsent_before if unsent else to_write):
                self.transport.abort()
            else:
                self._watchdog = self.loop.call_later(TIMEOUT_SECONDS, self._drop_if_stalled, cycle, unsent)

    return LimitedHttp


class LimitedWebSocket(WebSocketsSansIOProtocol):
    """Sending waits for a slow reader. One who reads nothing is dropped, and may come back when he can."""

    _stuck: asyncio.TimerHandle | None = None

    def start_keepalive(self) -> None:
        self.ping_interval = self.ping_timeout = PING_SECONDS
        super().start_keepalive()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stuck = self.loop.call_later(TIMEOUT_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stuck:
            self._stuck.cancel()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Pings are answered without waiting, and a message may come in any number of empty parts.
        if (self._stuck and self.transport.get_write_buffer_size() > MAX_UNSENT) or len(self.frames) > MAX_BODY:
            self.transport.abort()
