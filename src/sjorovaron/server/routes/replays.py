"""Replays of games that are over, under ids of their own, and records that are opened again."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from ...table import record
from ...table.errors import Refused
from ...table.protocol.replay import replay_data
from ...table.record_import import import_record
from ...table.state import TableState
from ...web.board_layout import board_layout
from ..config import ServerConfig
from ..error_responses import Denied, described
from ..language import language_of
from ..page_responses import not_found, page
from ..security.password import admit_new_game
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Registry
from .games import download
from .responses import PAGES_OWN

# The body is read as a file, however an editor saved it, so FastAPI cannot describe it by itself.
_BODY = {"required": True, "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Record"}}}}


class RecordOpened(BaseModel):
    replay: str = Field(description="The replay is at replays/REPLAY.")


def routes(registry: Registry, limits: Limits, config: ServerConfig) -> APIRouter:
    router = APIRouter(tags=[PAGES_OWN])
    # One game is played through at a time, so that replays never take the threads that store the moves.
    one_at_a_time = asyncio.Lock()

    @router.get("/replays/{replay}", include_in_schema=False)
    async def replay_page(replay: str, request: Request) -> HTMLResponse:
        async with one_at_a_time:
            try:
                state = await registry.replay(replay)
            except Refused as refused:
                return not_found(request, refused)
            return await asyncio.to_thread(_page, request, state, config.front_page(request))

    @router.get("/api/replays/{replay}/record", responses=described(404, 410, 422))
    async def replay_record(replay: str, response: Response) -> record.Record:
        return download(await registry.replay(replay), response)

    @router.post("/api/replays", status_code=201, responses=described(413, 422), openapi_extra={"requestBody": _BODY})
    async def open_record(request: Request) -> RecordOpened:
        """Checks a game record, and stores it so that it has a replay here."""
        admit_new_game(request, config.password, limits)
        limits.records.take(client_of(request))
        raw = await request.body()
        try:
            async with one_at_a_time:
                setup, actions = await asyncio.to_thread(import_record, raw)
        except record.BadRecord as error:
            raise Denied(422, "bad_record", error.refusal) from error
        await registry.add_finished(setup, actions)
        return RecordOpened(replay=setup.settings.replay)

    return router


def _page(request: Request, state: TableState, front: str | None) -> HTMLResponse:
    data = replay_data(state)
    data["layout"] = board_layout(state.setup.island, language_of(request))
    data["link"] = front and f"{front}replays/{data['id']}"
    return page(request, "replay.html", "../", data)
