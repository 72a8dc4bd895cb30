"""Puts the server together."""

import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from ..engine import Island
from ..table.harbour import Harbour
from ..table.storage import Storage
from ..table.watch import watching
from . import api, coaching, company, pages, pictures, refusals, replays, rulebook
from .guards import Guard
from .hosting import Hosting
from .limits import Limits
from .live import Live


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
        responses=refusals.described(400, 403, 429, 503),
        docs_url=None,  # FastAPI's own documentation pages load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # behind a proxy, it would lead out of our path
    )
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Live, harbour=harbour, limits=limits)
    app.add_middleware(Guard, hosting=hosting, limits=limits)
    refusals.install(app)
    app.include_router(api.routes(harbour, islands, limits))
    app.include_router(company.routes(harbour, islands, hosting, limits))
    app.include_router(replays.routes(harbour, limits, hosting))
    app.include_router(coaching.routes(harbour, limits))
    app.include_router(pages.routes(harbour, islands))
    app.include_router(rulebook.routes())
    app.include_router(pictures.routes(harbour, islands))

    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the modules.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    return app
