"""The painted islands and the fonts."""

import gzip

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse

from ...engine import Island
from ...web.page_contents import FONTS
from ..island_library import IslandLibrary
from ..page_responses import unless_cached


def packed_picture(packed: bytes, request: Request) -> Response:
    takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
    body, encoding = (packed, {"Content-Encoding": "gzip"}) if takes_gzip else (gzip.decompress(packed), {})
    return Response(body, 200, {"Vary": "Accept-Encoding", **encoding}, "image/svg+xml")


async def send_picture(library: IslandLibrary, island: Island, request: Request) -> Response:
    return unless_cached(request, packed_picture(await library.painting(island, request), request))


def routes(library: IslandLibrary) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/pictures/{name}.svg")
    async def picture(name: str, request: Request) -> Response:
        return await send_picture(library, await library.require(name, request), request)

    @router.get("/fonts/{name}")
    async def font(name: str) -> FileResponse:
        if name not in FONTS:
            raise HTTPException(404)
        return FileResponse(FONTS[name], media_type="font/ttf", headers={"Cache-Control": "max-age=2592000"})

    return router
