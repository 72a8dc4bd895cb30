"""The pages: HTML in the reader's language, with the data that their scripts start from."""

import asyncio
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse

from ...engine import Island
from ...i18n import in_language, words
from ...table import tutorial
from ...table.commands.chat import PHRASES
from ...table.commands.new_game import Available
from ...table.errors import Refused
from ...table.protocol.reports import picture_path
from ...table.state.seats import PIRATES
from ...web.board_layout import board_layout
from ..language import language_of
from ..page_responses import not_found, page
from ..tables.registry import Registry


def routes(registry: Registry, available: Available) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def front(request: Request) -> HTMLResponse:
        data = {"pirates": PIRATES, "bots": available.bots}
        return page(request, "front.html", "./", data, islands=listed(available.islands, request))

    @router.get("/games/{id}")
    async def game(id: str, request: Request) -> HTMLResponse:
        try:
            state = (await registry.fresh_table(id)).state
        except Refused as refused:
            return not_found(request, refused)
        data: dict[str, Any] = {"id": id, "phrases": PHRASES}
        shown = {"commitment": state.setup.dice.commitment, "tv": "tv" in request.query_params}
        if state.stage == "lobby":
            shown |= {"islands": listed(available.islands, request), "bots": available.bots}
            return page(request, "lobby.html", "../", data | {"pirates": PIRATES}, 200, **shown)
        data["layout"] = await asyncio.to_thread(board_layout, state.setup.island, language_of(request))
        return page(request, "game.html", "../", data, 200, **shown)

    @router.get("/tutorial")
    def tutorial_page(request: Request) -> HTMLResponse:
        data = {**tutorial.messages(), "layout": board_layout(tutorial.island(), language_of(request))}
        return page(request, "tutorial.html", "./", data, chapters=tutorial.CHAPTERS)

    @router.get("/manifest.webmanifest")
    async def manifest(request: Request) -> JSONResponse:
        language = language_of(request)
        icon = {"type": "image/png", "purpose": "any maskable"}
        icons = [{"src": f"static/icon-{side}.png", "sizes": f"{side}x{side}", **icon} for side in (192, 512)]
        content = {
            "name": words(language)["title"],
            "description": words(language)["front.tagline"],
            "lang": language,
            "start_url": "./",
            "display": "standalone",
            "background_color": "#14506f",
            "theme_color": "#2e1c10",
            "icons": icons,
        }
        return JSONResponse(content, media_type="application/manifest+json")

    return router


def listed(islands: Mapping[str, Island], request: Request) -> list[dict[str, str]]:
    """For the island picker."""
    names = {key: in_language(island.name, language_of(request)) for key, island in islands.items()}
    # An island of his own often begins as a copy, name and all.
    alike = {key for key, name in names.items() if [*names.values()].count(name) > 1}
    return [
        {"key": key, "name": names[key] + f" ({key})" * (key in alike), "picture": picture_path(island)}
        for key, island in islands.items()
    ]
