"""The routes round a game: finding it, polling it, sitting down, keeping a seat, and sending commands."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Body, Request, Response

from ...table.change import Change
from ...table.commands import dispatch, lobby, seat_requests, seating
from ...table.protocol import reports
from ...table.protocol.command_bodies import Command
from ...table.protocol.messages import Company
from ...table.protocol.polling import Poll, Polled
from ...table.protocol.requests import MAX_TOKENS, PlaceWanted, SeatRequest, Tokens
from ...table.state.tokens import hash_token
from ..config import ServerConfig
from ..error_responses import described
from ..invitations import invitation
from ..island_library import IslandLibrary
from ..security.auth import Caller, require_token, seats_of
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Registry
from .responses import PAGES_OWN, CommandDone, GameFound, Invitation, Seated, SeatRequested

COOKIE = "sjorovaron_seats"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers allow


def routes(registry: Registry, library: IslandLibrary, config: ServerConfig, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", tags=[PAGES_OWN], responses=described(404, 410, 422))

    @router.get("/codes/{code}")
    async def find(code: str, request: Request) -> GameFound:
        """The game with this short code, until it is over."""
        with limits.guesses.guess(client_of(request)), limits.everybodys_guesses.guess(""):
            return GameFound(id=await registry.with_code(code))

    @router.get("/games/{id}/company", responses=described(401))
    async def company(id: str, caller: Caller) -> Company:
        table = await registry.fresh_table(id)
        return reports.company(table.state, seats_of(caller, table.state), table.present)

    @router.post("/games/{id}/news", response_model=Polled, responses=described(413))
    async def poll(id: str, poll: Poll, request: Request) -> Response:
        """What the live connection tells, by long polling."""
        table, limit = await registry.fresh_table(id), limits.live_connections.hold(client_of(request))
        answer = await registry.polls.answer(table, poll, limit, hung_up=request.receive)
        return Response(orjson.dumps(answer), media_type="application/json")

    @router.get("/games/{id}/invitation")
    async def invite(id: str, request: Request) -> Invitation:
        return invitation(config.front_page(request), f"games/{(await registry.fresh_table(id)).id}")

    @router.post("/games/{id}/seats", status_code=201, responses=described(401, 409, 413))
    async def sit_down(id: str, wanted: PlaceWanted) -> Seated:
        """The token goes to the caller alone."""

        def place(change: Change) -> tuple[str, str]:
            if wanted.pass_ is None:
                return lobby.sit(change, wanted.name, wanted.pirate)
            return seating.claim(change, wanted.pass_, wanted.name)

        token, pirate = await (await registry.table(id)).apply(place)
        return Seated(token=token, pirate=pirate)

    @router.post("/games/{id}/seat-requests", status_code=201, responses=described(409, 413))
    async def ask_for_seat(id: str, wanted: SeatRequest, request: Request) -> SeatRequested:
        """For somebody who has lost his token. The host answers with the command "grant" or "refuse"."""
        table = await registry.table(id)
        limits.seat_requests.take(f"{id} {client_of(request)}")
        token, number = await table.apply(lambda change: seat_requests.ask(change, wanted.pirate))
        return SeatRequested(token=token, number=number)

    @router.delete("/games/{id}/seat-requests", status_code=204, responses=described(401))
    async def withdraw_request(id: str, caller: Caller) -> None:
        """With the request's own token."""
        table, token_hash = await registry.fresh_table(id), require_token(caller)
        await table.apply(lambda change: seat_requests.withdraw(change, token_hash))

    @router.post("/games/{id}/tokens", responses=described(413))
    async def keep_tokens(id: str, offered: Tokens, request: Request, response: Response) -> Tokens:
        """Those of these tokens, and of the cookie's, that hold a seat. The cookie is set to them.

        It outlives a page's storage, and proves nothing on any other route.
        """
        setup = (await registry.fresh_table(id)).state.setup
        known = dict.fromkeys([*offered.tokens, *request.cookies.get(COOKIE, "").split(".")[:MAX_TOKENS]])
        tokens = [token for token in known if setup.seat_of(hash_token(token)) is not None]
        if tokens or COOKIE in request.cookies:
            # With no path, a browser keeps it for this game's routes alone, under whatever path we are served.
            seconds, secure = COOKIE_SECONDS if tokens else 0, request.headers.get("origin", "").startswith("https:")
            response.set_cookie(
                COOKIE, ".".join(tokens), seconds, path=None, secure=secure, httponly=True, samesite="strict"
            )
        return Tokens(tokens=tokens)

    @router.post("/games/{id}/orders", responses=described(401, 409, 413))
    async def send_command(
        id: str, command: Annotated[Command, Body(discriminator="order")], caller: Caller, request: Request
    ) -> CommandDone:
        table = await registry.fresh_table(id)
        table.state.seat_of(token_hash := require_token(caller))
        limits.commands.take(token_hash)
        available = await library.available_with(getattr(command, "island", None), request)
        written = await table.apply(lambda change: dispatch.run(change, token_hash, command, available))
        if written is None:
            return CommandDone()
        return CommandDone(
            pass_=written, invitation=invitation(config.front_page(request), f"games/{id}#pass={written}")
        )

    return router
