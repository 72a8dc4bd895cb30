"""The rules page, and the painted island that its pictures are cut from."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from ...web.page_contents import rulebook
from ...web.rulebook import drawing
from ...web.rulebook.examples import island
from ..island_library import IslandLibrary
from ..page_responses import page
from .pictures import send_picture


def routes(library: IslandLibrary) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    # Not async, so that the first drawing is done in a thread and holds up no game.
    @router.get("/rules")
    def rules(request: Request) -> HTMLResponse:
        return page(request, "rules.html", "./", {}, **rulebook())

    @router.get(f"/{drawing.PAINTING}")
    async def painting(request: Request) -> Response:
        return await send_picture(library, island(), request)

    return router
