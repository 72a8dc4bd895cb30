"""Puts the server together."""

import mimetypes
from collections.abc import Mapping
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from .. import web
from ..engine import Island
from ..storage.queries import Storage
from ..table import tutorial
from ..table.commands.new_game import Available
from ..web.rulebook import examples
from . import error_responses
from .config import ServerConfig
from .head_requests import HeadRequests
from .island_library import IslandLibrary
from .link_repair import LinkRepair
from .openapi import DescribedApp
from .routes import (
    coach,
    drafts,
    games,
    health,
    pages,
    pictures,
    push,
    replays,
    rules,
    seats,
    summaries,
    words,
    workshop_pages,
)
from .routes import islands as island_routes
from .routes.live import LiveRoute
from .security.rate_limits import Limits
from .security.request_guard import RequestGuard
from .tables import scheduler
from .tables.registry import Registry
from .workers.island_queue import IslandQueue


def create_app(storage: Storage, islands: Mapping[str, Island], config: ServerConfig) -> FastAPI:
    """`islands` are those on offer, by name. The first is the front page's choice."""
    registry, limits = Registry(storage, config), Limits(config.limit_factor)
    available = Available(islands, list(registry.pool.bots))
    own = {island.digest: island for island in (*islands.values(), tutorial.island(), examples.island())}
    library, workshop = IslandLibrary(available, own, storage, limits), IslandQueue()
    app = DescribedApp(
        title="Sjörövarön",
        version=version("sjorovaron"),
        lifespan=lambda _: scheduler.running(registry, config.expiry),
        responses=error_responses.described(400, 403, 429, 503),
        docs_url=None,  # FastAPI's own documentation pages load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # behind a proxy, it would lead out of our path
    )
    app.state.config = config  # a page needs the public address for its link preview
    app.add_middleware(LinkRepair)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(HeadRequests)
    app.add_middleware(LiveRoute, registry=registry, limits=limits)
    app.add_middleware(RequestGuard, config=config, limits=limits)
    error_responses.install(app)
    app.include_router(health.routes(storage))
    app.include_router(games.routes(registry, available, library, config, limits))
    app.include_router(seats.routes(registry, library, config, limits))
    app.include_router(replays.routes(registry, limits, config))
    app.include_router(coach.routes(registry, limits))
    app.include_router(summaries.routes(registry, limits))
    app.include_router(push.routes(registry, limits))
    app.include_router(pages.routes(registry, available))
    app.include_router(workshop_pages.routes(library, available, config, limits))
    app.include_router(rules.routes(library))
    app.include_router(words.routes())
    app.include_router(pictures.routes(library))
    app.include_router(island_routes.routes(library, storage, workshop, config, limits))
    app.include_router(drafts.routes(workshop, config, limits))
    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the modules.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=web.STATIC))
    return app
