"""The live connection: a client names its tokens once, and is then told of every change."""

import asyncio
from contextlib import suppress
from typing import Any, NoReturn

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ..table.harbour import Harbour
from ..table.move import Step
from ..table.refusals import Refused
from ..table.table import Table
from .messages import Hello
from .refusals import STATUS
from .reports import report, story, told

HELLO_SECONDS = 10


def routes(harbour: Harbour) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/games/{id}/live")
    async def live(socket: WebSocket, id: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                await _serve(socket, await harbour.table(id))
            except Refused as refused:
                await socket.close(4000 + STATUS[refused.reason], refused.reason)
            except (ValidationError, TimeoutError):
                await socket.close(4422, "malformed")

    return router


async def _serve(socket: WebSocket, table: Table) -> None:
    # Tokens come in a message, since an address would put them in a proxy's log.
    first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    if first["type"] == "websocket.disconnect":
        return
    hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
    tasks = [asyncio.create_task(_tell(socket, table, hello.tokens)), asyncio.create_task(_until_he_leaves(socket))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _until_he_leaves(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _tell(socket: WebSocket, table: Table, tokens: list[str]) -> NoReturn:
    with table.listen() as listener:
        steps: list[Step] | None = None
        while True:
            ledger = table.ledger  # before any await, so that it is the one that the steps lead to
            # Asked anew each time, so that a token which has been replaced hears no more secrets.
            seats = await table.seats_of(tokens)
            proved = sorted({seat for seat in seats if seat is not None})
            message: dict[str, Any] = {
                "seats": seats,
                "report": report(table.id, table.setup, ledger, proved).model_dump(),
            }
            if steps is None:
                message["story"] = await asyncio.to_thread(story, ledger)
            else:
                message["steps"] = told(steps)
            await socket.send_json(message)
            steps = await listener.hear()
