"""The live connection: a client names its tokens once, is then told of every change, and may send its moves."""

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
from ...table.change import Change
from ...table.errors import Refused
from ...table.protocol.requests import ActionWanted, Ping, Tokens
from ...table.protocol.viewer import Listener
from ...table.state.seats import token_hash
from ...table.state.table_state import Presence, Sitting
from ...table.table import Table
from .. import reports
from ..error_responses import Denied, cause_of, in_words, status_of
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Harbour

HELLO_SECONDS = 10

_PATH = re.compile("/api/games/([^/]+)/live")
_MESSAGE: TypeAdapter[ActionWanted | Ping] = TypeAdapter(ActionWanted | Ping)


class Live:
    """It takes every WebSocket before the router does, whose layers would be held for as long as each is open."""

    def __init__(self, app: ASGIApp, harbour: Harbour, limits: Limits) -> None:
        self.app, self._harbour, self._limits = app, harbour, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not (path := _PATH.fullmatch(scope["path"])):
            await self.app(scope, receive, send)
            return
        socket = WebSocket(scope, receive, send)
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                with self._limits.live_connections.hold(client := client_of(socket)):
                    hashes = await _hello(socket)
                    line = _Line(socket, await self._harbour.fresh_table(path[1]), hashes)
                    await line.serve(partial(self._limits.requests.take, client))
            except (Refused, Denied) as refusal:
                await _close(socket, status_of(refusal), cause_of(refusal))
            except (ValidationError, TimeoutError):
                await _close(socket, 422, "malformed")


class _Line:
    """One client. It remembers what he has been told, and tells him what has changed since."""

    def __init__(self, socket: WebSocket, table: Table, hashes: list[str]) -> None:
        self._socket, self._table = socket, table
        self._listener = Listener(hashes, self._wake)
        self._told: Sitting | None = None
        self._told_present: Presence | None = None
        self._behind = False
        self._teller: asyncio.Task[None] | None = None

    async def serve(self, count_message: Callable[[], None]) -> None:
        with self._table.listen(self._listener):
            try:
                self._wake()
                while True:
                    text = await _receive(self._socket)
                    count_message()
                    if isinstance(message := _MESSAGE.validate_json(text), ActionWanted):
                        await self._act(message)
                    else:
                        await self._answer({"pong": True})
            finally:
                if self._teller:
                    self._teller.cancel()

    async def _act(self, wanted: ActionWanted) -> None:
        def play(change: Change) -> None:
            seats = [seat for seat in self._seats(change.before) if seat is not None]
            if not seats:
                raise Refused("unknown_token" if self._listener.hashes else "no_token")
            to_act = change.before.log.game.to_act
            change.act(next((seat for seat in seats if seat == to_act), seats[0]), wanted.version, wanted.action)

        try:
            await self._table.change(play)
        except (Refused, IllegalAction) as refusal:
            await self._answer({"refusal": in_words(self._socket, refusal)})

    async def _answer(self, answer: reports.Json) -> None:
        """After all the news so far."""
        if self._teller:
            await self._teller
        await self._send(answer)

    def _wake(self) -> None:
        self._behind = True
        self._teller = self._teller or asyncio.create_task(self._tell())

    async def _tell(self) -> None:
        try:
            while self._behind and not self._table.deleted:
                self._behind = False
                if news := await self._news():
                    await self._send(news)
            if self._table.deleted:
                await _close(self._socket, 404, "no_such_game")
        except WebSocketDisconnect:
            pass  # `serve` hears of it too
        finally:
            self._teller = None

    async def _send(self, message: reports.Json) -> None:
        if self._socket.application_state == WebSocketState.CONNECTED:
            await self._socket.send_text(orjson.dumps(message).decode())

    async def _news(self) -> reports.Json | None:
        # Before any await, so that the steps lead to this very sitting.
        sitting, present, steps, told = self._table.sitting, self._table.present, self._listener.take(), self._told
        seats = self._seats(sitting)
        yours = sorted({seat for seat in seats if seat is not None})
        anew = (
            told is None
            or sitting.stage != told.stage
            or (told.setup is not sitting.setup and told.setup != sitting.setup)
        )
        news: reports.Json = {}
        if anew or present != self._told_present:
            news["company"] = reports.company(sitting, present, yours)
        if told is None or sitting.last_remark > told.last_remark:
            news["talk"] = reports.talk(sitting, told.last_remark if told else 0)
        self._told, self._told_present = sitting, present
        if sitting.begun and steps is None:
            news["report"] = reports.report(sitting, yours)
            news["story"] = await asyncio.to_thread(reports.story, sitting.log)
        elif sitting.begun and (steps or anew or (told and told.deadline != sitting.deadline)):
            news["report"] = reports.report(sitting, yours)
            news["steps"] = reports.told(steps or ())
        return {"seats": seats, **news} if news else None

    def _seats(self, sitting: Sitting) -> list[int | None]:
        return [sitting.setup.seat_of(hashed) for hashed in self._listener.hashes]


async def _hello(socket: WebSocket) -> list[str]:
    """The hashes of his tokens. They come in a message, since an address would put them in a proxy's log."""
    async with asyncio.timeout(HELLO_SECONDS):
        return list(map(token_hash, Tokens.model_validate_json(await _receive(socket)).tokens))


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, status: int, cause: str) -> None:
    if socket.application_state == WebSocketState.CONNECTED:
        await socket.close(4000 + status, cause)
