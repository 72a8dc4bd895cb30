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
from . import api, live, pages, pictures, refusals, rulebook
from .guards import Guard


def create_app(storage: Storage, islands: Mapping[str, Island]) -> FastAPI:
    """`islands` are those on offer, by name. The first is the front page's choice."""
    harbour = Harbour(storage)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        harbour.open()
        yield
        await harbour.close()

    # FastAPI's own documentation pages are off, because they load their scripts from another host.
    app = FastAPI(title="Sjörövarön", version=version("sjorovaron"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard)
    refusals.install(app)
    app.include_router(api.routes(harbour, islands))
    app.include_router(live.routes(harbour))
    app.include_router(pages.routes(harbour, islands))
    app.include_router(rulebook.routes())
    app.include_router(pictures.routes(harbour, islands))

    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the modules.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    return app
