"""A browser's own games in a line each. The server lists none: the caller names those that it knows."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request
from pydantic import Field

from ...table.errors import Refused
from ...table.protocol.requests import RequestBody, Tokens
from ...table.protocol.summary import Summary, summary
from ...table.state.tokens import hash_token
from ..error_responses import described
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Registry
from .responses import PAGES_OWN

MAX_GAMES = 20


class GameKnown(Tokens):
    id: str = Field(pattern="^[0-9a-f]{32}$")


class SummariesWanted(RequestBody):
    games: list[GameKnown] = Field(max_length=MAX_GAMES)


def routes(registry: Registry, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", tags=[PAGES_OWN])
    one_at_a_time = asyncio.Lock()  # so that they never take the threads that store the moves

    @router.post("/summaries", responses=described(413, 422))
    async def summaries(wanted: SummariesWanted, request: Request) -> list[Summary]:
        """A game that is gone or damaged is left out."""
        played_at = await asyncio.to_thread(registry.storage.played_at, [game.id for game in wanted.games])
        found = []
        for game in (game for game in wanted.games if game.id in played_at):
            limits.requests.take(client_of(request))
            with suppress(Refused):
                async with one_at_a_time:
                    table = await registry.fresh_table(game.id)
                    seats = (table.state.setup.seat_of(hash_token(token)) for token in game.tokens)
                    yours = [seat for seat in seats if seat is not None]
                    found.append(
                        await asyncio.to_thread(summary, table.state, yours, played_at[game.id], table.clock())
                    )
        return found

    return router
