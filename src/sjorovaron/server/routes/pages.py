"""The pages: HTML in the reader's language, with the data that their scripts start from."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse

from ...table import tutorial
from ...table.commands.chat import PHRASES
from ...table.commands.new_game import Available
from ...table.errors import Refused
from ...table.state.seats import PIRATES
from ...web.board_layout import board_layout
from ...web.page_contents import listed, manifest, tutorial_data
from ..language import language_of
from ..page_responses import not_found, page
from ..tables.registry import Registry


def routes(registry: Registry, available: Available) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def front(request: Request) -> HTMLResponse:
        data = {"pirates": PIRATES, "bots": available.bots}
        return page(request, "front.html", "./", data, islands=listed(available.islands, language_of(request)))

    @router.get("/games/{id}")
    async def game(id: str, request: Request) -> HTMLResponse:
        try:
            state = (await registry.fresh_table(id)).state
        except Refused as refused:
            return not_found(request, refused)
        data: dict[str, Any] = {"id": id, "phrases": PHRASES}
        shown = {"commitment": state.setup.dice.commitment, "tv": "tv" in request.query_params}
        if state.stage == "lobby":
            shown |= {"islands": listed(available.islands, language_of(request)), "bots": available.bots}
            return page(request, "lobby.html", "../", data | {"pirates": PIRATES}, 200, **shown)
        data["layout"] = await asyncio.to_thread(board_layout, state.setup.island, language_of(request))
        return page(request, "game.html", "../", data, 200, **shown)

    @router.get("/score")
    async def score(request: Request) -> HTMLResponse:
        return page(
            request, "score.html", "./", {}, backdrop=listed(available.islands, language_of(request))[0]["picture"]
        )

    @router.get("/tutorial")
    def tutorial_page(request: Request) -> HTMLResponse:
        return page(request, "tutorial.html", "./", tutorial_data(language_of(request)), chapters=tutorial.CHAPTERS)

    @router.get("/manifest.webmanifest")
    async def web_manifest(request: Request) -> JSONResponse:
        return JSONResponse(manifest(language_of(request)), media_type="application/manifest+json")

    return router
