"""The coach's routes: a hint for the seat to act, and the review of a game that is over."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from ...coach.results import Graph, Reason, Review
from ..error_responses import described
from ..security.auth import Caller, require_token
from ..security.rate_limits import Limits, client_of
from ..tables.registry import Registry
from ..workers.review_queue import ReviewQueue
from .responses import PAGES_OWN


class HintShown(BaseModel):
    version: int = Field(description="The version of the game that it is for.")
    action: str
    reason: Reason


class ReviewProgress(BaseModel):
    progress: float = Field(description="From 0 to 1.")
    review: Review | None = Field(description="Null until it is done: ask again.")
    so_far: Graph | None = Field(description="Meanwhile, the graph as far as it has come.")


def routes(registry: Registry, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", tags=[PAGES_OWN], responses=described(404, 410, 422))
    reviews = ReviewQueue(registry.pool, registry.background)

    @router.get("/games/{id}/hint", responses=described(401, 409))
    async def hint(id: str, caller: Caller, request: Request) -> HintShown:
        """What the captain would do with what the caller may know. Nobody else hears of it."""
        state = (await registry.fresh_table(id)).state
        view = state.view_for_a_hint(state.seat_of(token_hash := require_token(caller)))
        limits.count_hint(request, token_hash)
        given = await registry.pool.hint(view)
        return HintShown(version=state.version, action=given.action, reason=given.reason)

    @router.get("/replays/{replay}/review")
    async def review(replay: str, request: Request) -> ReviewProgress:
        """The first request sets the work going."""
        progress = reviews.ask(await registry.replay(replay), lambda: limits.reviews.take(client_of(request)))
        return ReviewProgress(progress=progress.share, review=progress.review, so_far=progress.so_far)

    return router
