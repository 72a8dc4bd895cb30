"""The live connection: a client names its tokens once, is then told of every change, and may send its moves."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocketState

from ..engine import IllegalAction
from ..table.change import Change
from ..table.harbour import Harbour
from ..table.listener import Listener
from ..table.refusals import Refused
from ..table.seats import token_hash
from ..table.sitting import Presence, Sitting
from ..table.table import Table
from . import reports
from .limits import Limits, client_of
from .refusals import Denied, cause_of, in_words, status_of
from .wishes import ActionWanted, Ping, Tokens

HELLO_SECONDS = 10

_MESSAGE: TypeAdapter[ActionWanted | Ping] = TypeAdapter(ActionWanted | Ping)


def route(harbour: Harbour, limits: Limits) -> WebSocketRoute:
    """Starlette's own kind of route, which holds less for each connection than FastAPI's."""

    async def live(socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                with limits.live_connections.hold(client_of(socket)):
                    # Tokens come in a message, since an address would put them in a proxy's log.
                    async with asyncio.timeout(HELLO_SECONDS):
                        hashes = list(map(token_hash, Tokens.model_validate_json(await _receive(socket)).tokens))
                    table = await harbour.fresh_table(socket.path_params["id"])
                    with table.listen(hashes) as listener:
                        await _Line(socket, table, listener).serve(limits)
            except (Refused, Denied) as refusal:
                await _close(socket, status_of(refusal), cause_of(refusal))
            except (ValidationError, TimeoutError):
                await _close(socket, 422, "malformed")

    return WebSocketRoute("/api/games/{id}/live", live)


class _Line:
    """One client. It remembers what he has been told, and tells him what has changed since."""

    def __init__(self, socket: WebSocket, table: Table, listener: Listener) -> None:
        self._socket, self._table, self._listener = socket, table, listener
        self._told: Sitting | None = None
        self._told_present: Presence | None = None
        self._telling = asyncio.Lock()

    async def serve(self, limits: Limits) -> None:
        await self._tell()
        teller = asyncio.create_task(self._keep_telling())
        try:
            while True:
                text = await _receive(self._socket)
                limits.requests.take(client_of(self._socket))
                if isinstance(message := _MESSAGE.validate_json(text), ActionWanted):
                    await self._act(message)
                else:
                    await self._tell({"pong": True})
        finally:
            teller.cancel()

    async def _act(self, wanted: ActionWanted) -> None:
        def play(change: Change) -> None:
            seats = [seat for seat in self._seats(change.before) if seat is not None]
            if not seats:
                raise Refused("unknown_token" if self._listener.hashes else "no_token")
            to_act = change.before.ledger.game.to_act
            change.act(next((seat for seat in seats if seat == to_act), seats[0]), wanted.version, wanted.action)

        try:
            await self._table.change(play)
        except (Refused, IllegalAction) as refusal:
            await self._tell({"refusal": in_words(self._socket, refusal)})

    async def _keep_telling(self) -> None:
        with suppress(WebSocketDisconnect):
            while not self._table.deleted:
                await self._listener.news.wait()
                await self._tell()
            await _close(self._socket, 404, "no_such_game")

    async def _tell(self, answer: reports.Json | None = None) -> None:
        """An answer comes after all the news so far."""
        async with self._telling:
            for message in (await self._news(), answer):
                if message and self._socket.application_state == WebSocketState.CONNECTED:
                    await self._socket.send_text(to_json(message).decode())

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
            news["story"] = await asyncio.to_thread(reports.story, sitting.ledger)
        elif sitting.begun and (steps or anew):
            news["report"] = reports.report(sitting, yours)
            news["steps"] = reports.told(steps or ())
        return {"seats": seats, **news} if news else None

    def _seats(self, sitting: Sitting) -> list[int | None]:
        return [sitting.setup.seat_of(hashed) for hashed in self._listener.hashes]


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, status: int, cause: str) -> None:
    if socket.application_state == WebSocketState.CONNECTED:
        await socket.close(4000 + status, cause)
