"""The coach's routes: a hint for the seat to act, and the review of a game that is over."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from ..error_responses import described
from ..messages import PAGES_OWN
from ..security.auth import Caller, proof_of
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Harbour
from ..workers.review_queue import Reviews


class Hint(BaseModel):
    version: int = Field(description="The version of the game that it is for.")
    action: str
    reason: dict[str, Any] = Field(description="The `key` of a sentence, and the `seat`, `cell` and `count` in it.")


class Reviewing(BaseModel):
    progress: float = Field(description="From 0 to 1.")
    review: dict[str, Any] | None = Field(description="Null until it is done: ask again.")


def routes(harbour: Harbour, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", tags=[PAGES_OWN], responses=described(404, 410, 422))
    reviews = Reviews(harbour.quay)

    @router.get("/games/{id}/hint", responses=described(401, 409))
    async def hint(id: str, caller: Caller, request: Request) -> Hint:
        """What the captain would do with what the caller may know. Nobody else hears of it."""
        sitting = (await harbour.fresh_table(id)).sitting
        view = sitting.view_for_a_hint(sitting.seat_of(proof := proof_of(caller)))
        limits.count_hint(request, proof)
        return Hint(version=sitting.version, **await harbour.quay.thinkers.hint(view))

    @router.get("/replays/{replay}/review")
    async def review(replay: str, request: Request) -> Reviewing:
        """The first request sets the work going."""
        progress = reviews.ask(await harbour.replay(replay), lambda: limits.reviews.take(client_of(request)))
        return Reviewing(progress=progress.share, review=progress.review)

    return router
