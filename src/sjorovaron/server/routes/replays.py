"""Replays of games that are over, under ids of their own, and records that are opened again."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from ...engine.actions import BURY
from ...i18n import words
from ...table import record
from ...table.errors import Refused
from ...table.protocol.replay import frames
from ...table.record_import import vet
from ...table.state.table_state import Sitting
from ...web.board_layout import chart
from ..config import Hosting
from ..error_responses import Denied, described
from ..language import language_of
from ..messages import PAGES_OWN
from ..rendering import lost, page
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Harbour
from .games import download

MAX_CAUSE = 300  # it may quote the record

# The body is read as a file, however an editor saved it, so FastAPI cannot describe it by itself.
_BODY = {"required": True, "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Record"}}}}


class Shelved(BaseModel):
    replay: str = Field(description="The replay is at replays/REPLAY.")


def routes(harbour: Harbour, limits: Limits, hosting: Hosting) -> APIRouter:
    router = APIRouter(tags=[PAGES_OWN])
    # One game is played through at a time, so that replays never take the threads that store the moves.
    projector = asyncio.Lock()

    @router.get("/replays/{replay}", include_in_schema=False)
    async def replay_page(replay: str, request: Request) -> HTMLResponse:
        async with projector:
            try:
                sitting = await harbour.replay(replay)
            except Refused as refused:
                return lost(request, refused)
            return await asyncio.to_thread(_page, request, sitting, hosting.front_page(request))

    @router.get("/api/replays/{replay}/record", responses=described(404, 410, 422))
    async def replay_record(replay: str, response: Response) -> record.Record:
        return download(await harbour.replay(replay), response)

    @router.post("/api/replays", status_code=201, responses=described(413, 422), openapi_extra={"requestBody": _BODY})
    async def open_record(request: Request) -> Shelved:
        """Checks a game record, and stores it so that it has a replay here."""
        limits.admit_game(request)
        limits.records.take(client_of(request))
        raw = await request.body()
        try:
            async with projector:
                setup, actions = await asyncio.to_thread(vet, raw)
        except record.BadRecord as error:
            detail = words(language_of(request))["replay.refused"].format(cause=str(error)[:MAX_CAUSE])
            raise Denied(422, "bad_record", detail) from error
        await harbour.shelve(setup, actions)
        return Shelved(replay=setup.terms.replay)

    return router


def _page(request: Request, sitting: Sitting, front: str | None) -> HTMLResponse:
    """It holds only what is named here: neither the game's id, which leads to the talk, nor the talk."""
    setup, game = sitting.setup, sitting.log.game
    path = f"replays/{setup.terms.replay}"
    data = {
        "chart": chart(setup.island, language_of(request)),
        "layout": chart(setup.island, language_of(request)),
        "seats": [{"pirate": seat.pirate, "name": seat.name, "bot": seat.bot} for seat in setup.seats],
        "site": setup.island.sites[BURY.index(game.history[0])].cell,
        "frames": frames(game),
        "record": f"api/{path}/record",
        "review": f"{path}/review",
        "link": front and front + path,
    }
    return page(request, "replay.html", "../", data)
