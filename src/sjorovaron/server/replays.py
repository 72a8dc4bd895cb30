"""Replays of games that are over, under ids of their own, and records that are opened again."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from ..engine import Game
from ..table import record
from ..table.dice import Dice
from ..table.harbour import Harbour
from ..table.refusals import Refused
from ..table.seats import Seat, Setup, Terms
from .api import download
from .limits import Limits, client_of
from .refusals import Denied, described
from .rendering import lost, page


def routes(harbour: Harbour, limits: Limits) -> APIRouter:
    router = APIRouter()

    @router.get("/replays/{replay}", include_in_schema=False)
    async def replay_page(replay: str, request: Request) -> HTMLResponse:
        try:
            await harbour.replay(replay)
        except Refused as refused:
            return lost(request, refused)
        return page(request, "replay.html", "../", {})

    @router.get("/api/replays/{replay}/record", responses=described(404, 410, 422))
    async def replay_record(replay: str, response: Response) -> record.Record:
        return download(await harbour.replay(replay), response)

    @router.post("/api/replays", status_code=201, responses=described(413, 422))
    async def open_record(request: Request) -> dict[str, str]:
        """Checks a game record, and stores it so that it has a replay here."""
        limits.admit_game(request)
        limits.records.take(client_of(request))
        try:
            setup, game = await asyncio.to_thread(_opened, await request.body())
        except record.BadRecord as error:
            raise Denied(422, "bad_record", str(error)) from error
        await harbour.shelve(setup, [str(action) for action in game.history])
        return {"replay": setup.terms.replay}

    return router


def _opened(raw: bytes) -> tuple[Setup, Game]:
    written = record.parse(raw)
    game = record.verify(written)
    seats = tuple(Seat(seat.pirate, seat.name, seat.bot, bot_seed=seat.bot_seed) for seat in written.seats)
    dice = Dice(bytes.fromhex(written.dice.seed), tuple(map(bytes.fromhex, written.dice.contributions)))
    return Setup(game.island, game.rules, seats, dice, Terms("ended")), game
