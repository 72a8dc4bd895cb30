"""Limits on what a client may ask, and the headers that keep a page to our own files."""

import time
from collections import Counter

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 16 * 1024
NEW_GAMES_A_MINUTE = 600

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",  # a game's address is its secret
    "Cache-Control": "no-cache",  # so that an upgrade never leaves a page with old scripts
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_little() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY:
                raise HTTPException(413, "too_large")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self.app(scope, receive_little, send_with_headers)


class Ration:
    """So many a minute for each client. It forgets them all when the minute is up, and so stays small."""

    def __init__(self, a_minute: int) -> None:
        self._a_minute = a_minute
        self._used: Counter[str] = Counter()
        self._until = 0.0

    def take(self, client: str) -> None:
        if (now := time.monotonic()) >= self._until:
            self._used, self._until = Counter(), now + 60
        if self._used[client] >= self._a_minute:
            raise HTTPException(429, "too_many_games", {"Retry-After": str(int(self._until - now) + 1)})
        self._used[client] += 1
