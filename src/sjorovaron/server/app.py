"""Puts the server together."""

import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from .. import web
from ..engine import Island
from ..storage.queries import Storage
from . import error_responses
from .config import Hosting
from .routes import coach, games, pages, pictures, replays, rules, seats, words
from .routes.live import Live
from .security.rate_limits import Limits
from .security.request_guard import Guard
from .tables.registry import Harbour
from .tables.scheduler import watching


def create_app(storage: Storage, islands: Mapping[str, Island], hosting: Hosting) -> FastAPI:
    """`islands` are those on offer, by name. The first is the front page's choice."""
    harbour, limits = Harbour(storage, hosting.own_bots), Limits(hosting)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with watching(harbour, hosting.expiry):
            yield

    app = FastAPI(
        title="Sjörövarön",
        version=version("sjorovaron"),
        lifespan=lifespan,
        responses=error_responses.described(400, 403, 429, 503),
        docs_url=None,  # FastAPI's own documentation pages load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # behind a proxy, it would lead out of our path
    )
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Live, harbour=harbour, limits=limits)
    app.add_middleware(Guard, hosting=hosting, limits=limits)
    error_responses.install(app)
    app.include_router(games.routes(harbour, islands, limits))
    app.include_router(seats.routes(harbour, islands, hosting, limits))
    app.include_router(replays.routes(harbour, limits, hosting))
    app.include_router(coach.routes(harbour, limits))
    app.include_router(pages.routes(harbour, islands))
    app.include_router(rules.routes())
    app.include_router(words.routes())
    app.include_router(pictures.routes(harbour, islands))

    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the modules.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=web.STATIC))
    return app
