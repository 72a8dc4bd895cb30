"""The painted islands and the fonts."""

import asyncio
import gzip
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import fontpkg_alegreya_sans
import fontpkg_vollkorn
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse

from ... import art
from ...engine import Island
from ...table import tutorial
from ..page_responses import unless_cached
from ..tables.registry import Registry

FONTS = {
    "vollkorn.ttf": fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf",
    "alegreya-sans.ttf": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Regular.ttf",
    "alegreya-sans-bold.ttf": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Bold.ttf",
}

_PAINTER = ThreadPoolExecutor(1, "painter")  # a large island takes seconds, and must not take every thread


@lru_cache(maxsize=32)
def _painting(island: Island) -> Future[bytes]:
    """Kept packed, which is how nearly every client takes it. All who ask at once wait for the same one."""
    return _PAINTER.submit(lambda: gzip.compress(art.paint(island).encode(), mtime=0))


async def send_picture(island: Island, request: Request) -> Response:
    packed = await asyncio.shield(asyncio.wrap_future(_painting(island)))
    takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
    body, encoding = (packed, {"Content-Encoding": "gzip"}) if takes_gzip else (gzip.decompress(packed), {})
    return unless_cached(request, Response(body, 200, {"Vary": "Accept-Encoding", **encoding}, "image/svg+xml"))


def routes(registry: Registry, islands: Mapping[str, Island]) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    listed = {island.digest: island for island in (*islands.values(), tutorial.island())}

    @router.get("/pictures/{digest}.svg")
    async def picture(digest: str, request: Request) -> Response:
        island = listed.get(digest)
        if island is None and digest.isalnum():
            island = await asyncio.to_thread(registry.storage.island, digest)
        if island is None:
            raise HTTPException(404)
        return await send_picture(island, request)

    @router.get("/fonts/{name}")
    async def font(name: str) -> FileResponse:
        if name not in FONTS:
            raise HTTPException(404)
        return FileResponse(FONTS[name], media_type="font/ttf", headers={"Cache-Control": "max-age=2592000"})

    return router
