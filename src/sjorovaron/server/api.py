"""The HTTP routes that the page and any script share."""

import asyncio
import random
from collections.abc import Collection, Mapping
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..bots import LEVELS
from ..engine import Island, Rules
from ..table import record
from ..table.harbour import Harbour
from ..table.refusals import Refused
from ..table.seats import PIRATES, Seat
from ..table.table import Table
from . import guards
from .messages import ActionWanted, GameBegun, GameWanted, Options, Rematch, Report, SeatWanted
from .refusals import Malformed, described
from .reports import report

Bearer = Annotated[
    HTTPAuthorizationCredentials | None,
    Depends(HTTPBearer(auto_error=False, description="A seat's token. Without one, the caller is an onlooker.")),
]


def routes(harbour: Harbour, islands: Mapping[str, Island]) -> APIRouter:
    router = APIRouter(responses=described(503))
    new_games = guards.Ration(guards.NEW_GAMES_A_MINUTE)
    TableOf = Annotated[Table, Depends(harbour.table)]  # noqa: N806

    async def caller(request: Request, table: TableOf, bearer: Bearer) -> list[int]:
        if "authorization" not in request.headers:
            return []
        [seat] = await table.seats_of([bearer.credentials]) if bearer else [None]
        if seat is None:
            raise Refused("unknown_token")
        return [seat]

    async def player(seats: Annotated[list[int], Depends(caller)]) -> int:
        if not seats:
            raise Refused("no_token")
        return seats[0]

    @router.get("/healthz")
    async def health() -> dict[str, str]:
        """200 when the server can serve."""
        await asyncio.to_thread(harbour.storage.ping)
        return {"status": "ok"}

    @router.get("/api/options")
    async def options() -> Options:
        """The names that a new game may use."""
        names = {key: dict(island.name) for key, island in islands.items()}
        return Options(islands=names, bots=list(LEVELS), pirates=list(PIRATES))

    @router.post("/api/games", status_code=201, responses=described(413, 422, 429))
    async def start_game(wanted: GameWanted, request: Request) -> GameBegun:
        """Starts a game, and buries the chest."""
        _must_be_listed("island", wanted.island, islands)
        seats = _seat_the_crew(wanted.seats)
        if wanted.draw_lots:
            random.SystemRandom().shuffle(seats)
        new_games.take(request.client.host if request.client else "")
        table, tokens = await harbour.start(islands[wanted.island], Rules(**wanted.rules.model_dump()), seats)
        return GameBegun(id=table.id, tokens=tokens, commitment=table.setup.dice.commitment)

    @router.get("/api/games/{id}", responses=described(401, 404, 410, 422))
    async def look(table: TableOf, seats: Annotated[list[int], Depends(caller)]) -> Report:
        """The game as the caller may know it."""
        return report(table.id, table.setup, table.ledger, seats)

    @router.post("/api/games/{id}/actions", responses=described(401, 403, 404, 409, 410, 413, 422))
    async def act(wanted: ActionWanted, table: TableOf, seat: Annotated[int, Depends(player)]) -> Report:
        """Plays an action, or "undo". It answers once the action, and the throw that it calls for, are stored."""
        await table.act(seat, wanted.version, wanted.action)
        return report(table.id, table.setup, table.ledger, [seat])

    @router.get("/api/games/{id}/record", responses=described(401, 404, 409, 410, 422), dependencies=[Depends(caller)])
    async def game_record(table: TableOf, response: Response) -> record.Record:
        """The record of a game that is over."""
        if not table.game.over:
            raise Refused("game_is_not_over")
        response.headers["Content-Disposition"] = f'attachment; filename="sjorovaron-{table.id[:8]}.json"'
        return record.write(table.setup, table.game)

    @router.post(
        "/api/games/{id}/rematch", responses=described(401, 404, 409, 410, 422), dependencies=[Depends(player)]
    )
    async def rematch(table: TableOf) -> Rematch:
        """The next game of the same crew, with the second seat first. Their tokens hold there too."""
        following = await harbour.rematch(table)
        return Rematch(id=following.id, commitment=following.setup.dice.commitment)

    return router


def _seat_the_crew(wanted: list[SeatWanted]) -> list[Seat]:
    picked = [seat.pirate for seat in wanted]
    free = (pirate for pirate in PIRATES if pirate not in picked)
    for seat in wanted:
        _must_be_listed("bot", seat.bot, LEVELS)
        _must_be_listed("pirate", seat.pirate, PIRATES)
        if seat.pirate is not None and picked.count(seat.pirate) > 1:
            raise Malformed(f"pirate: {seat.pirate!r} cannot have two seats")
    return [Seat(seat.pirate or next(free), seat.name, seat.bot, seat.auto) for seat in wanted]


def _must_be_listed(what: str, name: str | None, names: Collection[str]) -> None:
    if name is not None and name not in names:
        raise Malformed(f"{what}: this server has no {name[:40]!r}, only {', '.join(names)}")
