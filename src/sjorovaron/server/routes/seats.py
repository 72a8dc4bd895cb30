"""The routes round a game: finding it, sitting down, keeping a seat, and giving orders."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from ...engine import Island
from ...table.change import Change
from ...table.orders import lobby, seating
from ...table.protocol.requests import MAX_TOKENS, PlaceWanted, Tokens
from ...table.state.seats import token_hash
from ..config import Hosting
from ..error_responses import described
from ..invitations import invitation
from ..messages import PAGES_OWN, Company, Done, Found, Invitation, Seated
from ..orders import Order, carry_out
from ..reports import Json, company
from ..security.auth import Caller, proof_of, seats_of
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Harbour

COOKIE = "sjorovaron_seats"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers allow


def routes(harbour: Harbour, islands: Mapping[str, Island], hosting: Hosting, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", tags=[PAGES_OWN], responses=described(404, 410, 422))

    @router.get("/codes/{code}")
    async def find(code: str, request: Request) -> Found:
        """The game with this short code, until it is over."""
        with limits.guesses.guess(client_of(request)), limits.everybodys_guesses.guess(""):
            return Found(id=await harbour.with_code(code))

    @router.get("/games/{id}/company", response_model=Company, responses=described(401))
    async def look_round(id: str, caller: Caller) -> Json:
        table = await harbour.fresh_table(id)
        return company(table.sitting, table.present, seats_of(caller, table.sitting))

    @router.get("/games/{id}/invitation")
    async def invite(id: str, request: Request) -> Invitation:
        return invitation(hosting.front_page(request), f"games/{(await harbour.fresh_table(id)).id}")

    @router.post("/games/{id}/seats", status_code=201, responses=described(401, 409, 413))
    async def sit_down(id: str, wanted: PlaceWanted) -> Seated:
        """The token goes to the caller alone."""

        def place(change: Change) -> tuple[str, str]:
            if wanted.pass_ is None:
                return lobby.sit(change, wanted.name, wanted.pirate)
            return seating.claim(change, wanted.pass_, wanted.name)

        token, pirate = await (await harbour.table(id)).change(place)
        return Seated(token=token, pirate=pirate)

    @router.post("/games/{id}/tokens", responses=described(413))
    async def keep(id: str, offered: Tokens, request: Request, response: Response) -> Tokens:
        """Those of these tokens, and of the cookie's, that hold a seat. The cookie is set to them.

        It outlives a page's storage, and proves nothing on any other route.
        """
        setup = (await harbour.fresh_table(id)).sitting.setup
        known = dict.fromkeys([*offered.tokens, *request.cookies.get(COOKIE, "").split(".")[:MAX_TOKENS]])
        tokens = [token for token in known if setup.seat_of(token_hash(token)) is not None]
        if tokens or COOKIE in request.cookies:
            # With no path, a browser keeps it for this game's routes alone, under whatever path we are served.
            seconds, secure = COOKIE_SECONDS if tokens else 0, request.headers.get("origin", "").startswith("https:")
            response.set_cookie(
                COOKIE, ".".join(tokens), seconds, path=None, secure=secure, httponly=True, samesite="strict"
            )
        return Tokens(tokens=tokens)

    @router.post("/games/{id}/orders", responses=described(401, 409, 413))
    async def give_order(
        id: str, order: Annotated[Order, Body(discriminator="order")], caller: Caller, request: Request
    ) -> Done:
        table = await harbour.fresh_table(id)
        table.sitting.seat_of(proof := proof_of(caller))
        limits.orders.take(proof)
        written = await table.change(
            lambda change: carry_out(order, change, change.before.holder(proof), islands, harbour.bots)
        )
        if written is None:
            return Done()
        return Done(pass_=written, invitation=invitation(hosting.front_page(request), f"games/{id}#pass={written}"))

    return router
