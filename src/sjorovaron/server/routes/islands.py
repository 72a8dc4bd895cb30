"""Stores islands, and hands them out again. Whoever knows an island's id has it; none is listed."""

import asyncio
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ...i18n import in_language
from ...storage.queries import Storage
from ..config import ServerConfig
from ..error_responses import described
from ..island_faults import IslandRefused
from ..island_library import IslandLibrary
from ..language import language_of
from ..security.password import admit_new_game
from ..security.rate_limits import Limits, client_of
from ..workers import island_worker
from ..workers.island_queue import IslandQueue
from .responses import PAGES_OWN

TOML = "application/toml"
# The body is read as a file, however an editor saved it, so FastAPI cannot describe it by itself.
_FILE = {kind: {"schema": {"type": "string"}} for kind in (TOML, "text/plain")}
FILE_BODY = {"requestBody": {"required": True, "content": _FILE}}
BAD_ISLAND = {**described(413), 422: {"model": IslandRefused, "description": "The island has faults"}}


class IslandStored(BaseModel):
    id: str = Field(description="The same for the same content. A new game takes it as its `island`.")


class IslandSummary(BaseModel):
    name: str = Field(description="In the caller's language.")
    picture: str = Field(description="From the front page.")
    columns: int
    rows: int


def routes(
    library: IslandLibrary, storage: Storage, workshop: IslandQueue, config: ServerConfig, limits: Limits
) -> APIRouter:
    router = APIRouter(prefix="/api/islands")

    @router.post("", status_code=201, responses=BAD_ISLAND, openapi_extra=FILE_BODY)
    async def store_island(request: Request) -> IslandStored:
        """Stores a sound island's TOML file."""
        admit_new_game(request, config.password, limits)
        limits.islands.take(client_of(request))
        raw = await request.body()
        with limits.island_work(request):
            island, text = await workshop.run(island_worker.read_sound, raw)
        await asyncio.to_thread(storage.add_island, island, text)
        return IslandStored(id=island.digest)

    @router.get("/{id}", response_class=Response, responses={200: {"content": {TOML: {}}}, **described(404, 422)})
    async def island_file(id: str, request: Request) -> Response:
        """The file of an island, by any name that a new game may use."""
        island = await library.require(id, request)
        if (text := await asyncio.to_thread(storage.island_file, island.digest)) is None or id != island.digest:
            with limits.island_work(request):
                text = await workshop.run(island_worker.file_of, island.to_dict())
        return toml_file(text, f"island-{id[:20]}")

    @router.get("/{id}/summary", tags=[PAGES_OWN], responses=described(404, 422))
    async def island_summary(id: str, request: Request) -> IslandSummary:
        island = await library.require(id, request)
        name = in_language(island.name, language_of(request))
        return IslandSummary(name=name, picture=f"pictures/{id}.svg", columns=island.columns, rows=island.rows)

    return router


def toml_file(text: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{quote(name)}.toml"'}
    return Response(text, headers=headers, media_type=f"{TOML}; charset=utf-8")
