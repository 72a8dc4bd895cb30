"""The routes by which a browser asks to be told when it is its turn."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ...storage.subscriptions import Subscription
from ...table.errors import Refused
from ...table.protocol.requests import RequestBody, Tokens
from ...table.state.tokens import hash_token
from ..error_responses import described
from ..language import language_of
from ..security.rate_limits import Limits
from ..tables.registry import Registry
from .responses import PAGES_OWN

Endpoint = Annotated[str, Field(pattern="^[!-~]+$", max_length=2000)]


class PushKey(BaseModel):
    key: str | None = Field(description="The server's public key. Null if it cannot send messages.")


class SubscriptionWanted(Tokens):
    endpoint: Endpoint
    p256dh: str = Field(pattern="^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")


class SubscriptionEnded(RequestBody):
    endpoint: Endpoint


def routes(registry: Registry, limits: Limits) -> APIRouter:
    router, messages = APIRouter(tags=[PAGES_OWN]), registry.turn_messages

    @router.get("/api/push/key")
    async def push_key() -> PushKey:
        return PushKey(key=await messages.public_key())

    @router.post("/api/games/{id}/subscription", status_code=204, responses=described(401, 404, 409, 410, 413, 422))
    async def subscribe(id: str, wanted: SubscriptionWanted, request: Request) -> None:
        """For those of the tokens that hold a seat. It holds in the rematches too."""
        setup = (await registry.fresh_table(id)).state.setup
        seated = {each for each in map(hash_token, wanted.tokens) if setup.seat_of(each) is not None}
        if not seated:
            raise Refused("unknown_token")
        limits.commands.take(min(seated))
        await messages.subscribe(
            seated, Subscription(wanted.endpoint, wanted.p256dh, wanted.auth, language_of(request))
        )

    @router.post("/api/push/unsubscribe", status_code=204, responses=described(413, 422))
    async def unsubscribe(ended: SubscriptionEnded) -> None:
        """In every game. Only its browser knows an endpoint."""
        await messages.unsubscribe(ended.endpoint)

    @router.get("/service-worker.js", include_in_schema=False)
    async def service_worker() -> Response:
        """A service worker reaches only the pages below its own address."""
        policy = {"Content-Security-Policy": "default-src 'self'"}
        return Response('import "./static/js/workers/push.js";', headers=policy, media_type="text/javascript")

    return router
