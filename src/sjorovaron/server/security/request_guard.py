"""What every request passes first, and the headers that keep a page to our own files."""

from prometheus_client import Counter
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..config import Hosting
from ..error_responses import Denied, answer
from .rate_limits import MAX_BODY, MAX_RECORD, Limits, client_of

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a game's address is its secret
    "Cache-Control": "private, no-cache",  # so that an upgrade never leaves a page with old scripts
}

_ANSWERS = Counter("sjorovaron_http_responses", "HTTP responses", ["status"])


class Guard:
    def __init__(self, app: ASGIApp, hosting: Hosting, limits: Limits) -> None:
        self.app, self._hosting, self._limits = app, hosting, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            receive, send = _little(receive, _max_body(scope)), _with_headers(send)
        try:
            if scope["type"] != "lifespan":
                self._check(HTTPConnection(scope))
        except Denied as denied:
            if scope["type"] == "http":
                await answer(HTTPConnection(scope), denied)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})  # before it is accepted, that is a 403
        else:
            await self.app(scope, receive, send)

    def _check(self, request: HTTPConnection) -> None:
        self._limits.requests.take(client_of(request))
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._hosting.answers_to(host):
            raise Denied(400, "unknown_host")
        if origin is not None and not self._hosting.trusts(origin, host):
            raise Denied(403, "foreign_origin")
        length = request.headers.get("content-length", "")
        if length.isdecimal() and int(length) > _max_body(request.scope):
            raise Denied(413, "too_large")


def _max_body(scope: Scope) -> int:
    return MAX_RECORD if scope["path"] == "/api/replays" else MAX_BODY


def _little(receive: Receive, limit: int) -> Receive:
    received = 0

    async def receive_little() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise Denied(413, "too_large")
        return message

    return receive_little


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            _ANSWERS.labels(message["status"]).inc()
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return send_with_headers
