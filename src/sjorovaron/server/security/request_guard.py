"""What every request passes first (Host, Origin, size and rate), and the security headers of every answer."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...islands import file_format
from .. import metrics
from ..config import ServerConfig
from ..error_responses import Denied, error_response
from .rate_limits import MAX_BODY, MAX_RECORD, Limits, client_of

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",  # so that an upgrade never leaves a page with old scripts
}
# These act on documents. On a page's eighty scripts and styles they would only be weight.
_DOCUMENT_HEADERS = _HEADERS | {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; "  # the editor's paintings and photos never have an address
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # a game's address is its secret
}


class RequestGuard:
    def __init__(self, app: ASGIApp, config: ServerConfig, limits: Limits) -> None:
        self.app, self._config, self._limits = app, config, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            receive, send = _limited(receive, _max_body(scope)), _with_headers(send)
        try:
            if scope["type"] != "lifespan":
                self._check(HTTPConnection(scope))
        except Denied as denied:
            if scope["type"] == "http":
                await error_response(HTTPConnection(scope), denied)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})  # before it is accepted, that is a 403
        else:
            await self.app(scope, receive, send)

    def _check(self, request: HTTPConnection) -> None:
        self._limits.requests.take(client_of(request))
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._config.answers_to(host):
            raise Denied(400, "unknown_host")
        if origin is not None and not self._config.trusts(origin, host):
            raise Denied(403, "foreign_origin")
        length = request.headers.get("content-length", "")
        if length.isdecimal() and int(length) > _max_body(request.scope):
            raise Denied(413, "too_large")


def _max_body(scope: Scope) -> int:
    if scope["path"] == "/api/islands":
        return file_format.MAX_BYTES
    return MAX_RECORD if scope["path"].startswith(("/api/replays", "/api/drafts/")) else MAX_BODY


def _limited(receive: Receive, limit: int) -> Receive:
    received = 0

    async def receive_limited() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise Denied(413, "too_large")
        return message

    return receive_limited


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            metrics.RESPONSES.labels(message["status"]).inc()
            headers = MutableHeaders(scope=message)
            is_document = not headers.get("content-type", "").startswith(("text/javascript", "text/css"))
            for name, value in (_DOCUMENT_HEADERS if is_document else _HEADERS).items():
                headers.setdefault(name, value)
        await send(message)

    return send_with_headers
