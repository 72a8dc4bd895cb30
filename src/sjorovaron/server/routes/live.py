"""The WebSocket: a client names its tokens once, is then told of every change, and may send its moves."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import orjson
from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketState

from ...engine import IllegalAction
from ...table.commands import moves
from ...table.errors import Refused
from ...table.protocol.messages import LiveMessage
from ...table.protocol.requests import ActionWanted, LiveRequest, Tokens
from ...table.protocol.viewer import Update, Viewer
from ...table.state.tokens import hash_token
from ..error_responses import Denied, cause_of, in_words, status_of
from ..live_socket import LiveSocket
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Registry
from ..tables.server_table import ServerTable

HELLO_SECONDS = 10

_PATH = re.compile("/api/games/([^/]+)/live")
_REQUEST: TypeAdapter[LiveRequest] = TypeAdapter(LiveRequest)


class LiveRoute:
    """Middleware, since the router's layers would be held in memory for as long as each socket is open."""

    def __init__(self, app: ASGIApp, registry: Registry, limits: Limits) -> None:
        self.app, self._registry, self._limits = app, registry, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not (path := _PATH.fullmatch(scope["path"])):
            await self.app(scope, receive, send)
            return
        socket = WebSocket(scope, receive, send)
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                with self._limits.live_connections.hold(client := client_of(socket)):
                    token_hashes = await _hello(socket)
                    connection = _Connection(socket, await self._registry.fresh_table(path[1]), token_hashes)
                    await connection.serve(partial(self._limits.requests.take, client))
            except (Refused, Denied) as refusal:
                await _close(socket, status_of(refusal), cause_of(refusal))
            except (ValidationError, TimeoutError):
                await _close(socket, 422, "malformed")


class _Connection:
    def __init__(self, socket: WebSocket, table: ServerTable, token_hashes: list[str]) -> None:
        self._socket, self._wire, self._table = socket, LiveSocket.of(socket.scope), table
        self._loop = asyncio.get_running_loop()
        self._viewer = Viewer(token_hashes, self._wake)
        self._behind = False
        self._sender: asyncio.Task[None] | None = None

    async def serve(self, count_message: Callable[[], None]) -> None:
        with self._table.viewed_by(self._viewer):
            try:
                self._wake()
                while True:
                    text = await _receive(self._socket)
                    count_message()
                    if isinstance(request := _REQUEST.validate_json(text), ActionWanted):
                        await self._act(request.version, request.action)
                    else:
                        self._wake()  # the count of onlookers may be waiting
                        await self._answer({"pong": True})
            finally:
                self._behind = False
                if self._sender:
                    self._sender.cancel()

    async def _act(self, version: int, action: str) -> None:
        try:
            await self._table.apply(lambda change: moves.act(change, self._viewer.token_hashes, version, action))
        except (Refused, IllegalAction) as refusal:
            await self._answer({"refusal": in_words(self._socket, refusal)})

    async def _answer(self, answer: LiveMessage) -> None:
        """After all the news so far."""
        self._tell()
        if self._sender:
            await self._sender
        await self._wire.writable.wait()
        self._send(answer)

    def _wake(self) -> None:
        if not self._behind:
            self._behind = True
            self._loop.call_soon(self._tell)  # by then the table has done all that belongs together

    def _tell(self) -> None:
        """Most news goes at once. A task is only for waiting: for a story, a slow reader or the closing."""
        if self._sender or not self._behind:
            return
        if self._viewer.follows and self._wire.writable.is_set() and not self._table.deleted:
            self._send(self._take_update().news(self._table.clock()))
        else:
            self._sender = asyncio.create_task(self._tell_in_time())

    async def _tell_in_time(self) -> None:
        try:
            while self._behind and not self._table.deleted:
                await self._wire.writable.wait()
                self._send(await self._table.news_of(self._take_update()))
            if self._table.deleted:
                await _close(self._socket, 404, "no_such_game")
        except WebSocketDisconnect:
            pass  # `serve` hears of it too
        finally:
            self._sender = None

    def _take_update(self) -> Update:
        self._behind = False
        return self._viewer.take_update(self._table.state, self._table.present)

    def _send(self, message: LiveMessage | None) -> None:
        if message:
            self._wire.send_now(orjson.dumps(message))


async def _hello(socket: WebSocket) -> list[str]:
    """The hashes of his tokens. They come in a message, since an address would put them in a proxy's log."""
    async with asyncio.timeout(HELLO_SECONDS):
        return list(map(hash_token, Tokens.model_validate_json(await _receive(socket)).tokens))


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, status: int, cause: str) -> None:
    if socket.application_state == WebSocketState.CONNECTED:
        await socket.close(4000 + status, cause)
