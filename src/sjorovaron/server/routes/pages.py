"""The pages: HTML in the reader's language, with the data that their scripts start from."""

import asyncio
from collections.abc import Mapping
from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse

from ...engine import Island
from ...i18n import in_language, words
from ...table.errors import Refused
from ...table.orders.talk import PHRASES
from ...table.state.seats import PIRATES
from ...table.state.table_state import Sitting
from ...table.tutorial import LEARNER, tutorial
from ...web.board_layout import chart, picture_path
from ..language import language_of
from ..rendering import lost, page
from ..reports import report, story, told
from ..tables.registry import Harbour


def routes(harbour: Harbour, islands: Mapping[str, Island]) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def front(request: Request) -> HTMLResponse:
        data = {"pirates": PIRATES, "bots": harbour.bots}
        return page(request, "front.html", "./", data, islands=_listed(islands, request))

    @router.get("/games/{id}")
    async def game(id: str, request: Request) -> HTMLResponse:
        try:
            sitting = (await harbour.fresh_table(id)).sitting
        except Refused as refused:
            return lost(request, refused)
        data: dict[str, Any] = {"id": id, "phrases": PHRASES}
        shown = {"commitment": sitting.setup.dice.commitment, "tv": "tv" in request.query_params}
        if sitting.stage == "lobby":
            shown |= {"islands": _listed(islands, request), "bots": harbour.bots}
            return page(request, "lobby.html", "../", data | {"pirates": PIRATES}, 200, **shown)
        data["chart"] = data["layout"] = await asyncio.to_thread(chart, sitting.setup.island, language_of(request))
        return page(request, "game.html", "../", data, 200, **shown)

    @router.get("/tutorial")
    def lessons(request: Request) -> HTMLResponse:
        layout = chart(tutorial().setup.island, language_of(request))
        data = {**_lessons(), "chart": layout, "layout": layout}
        return page(
            request, "tutorial.html", "./", data, chapters=dict.fromkeys(beat.chapter for beat in tutorial().beats)
        )

    @router.get("/manifest.webmanifest")
    async def manifest(request: Request) -> JSONResponse:
        language = language_of(request)
        icons = [
            {
                "src": f"static/icon-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for side in (192, 512)
        ]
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


def _listed(islands: Mapping[str, Island], request: Request) -> list[dict[str, str]]:
    names = {key: in_language(island.name, language_of(request)) for key, island in islands.items()}
    # An island of his own often begins as a copy, name and all.
    alike = {key for key, name in names.items() if [*names.values()].count(name) > 1}
    return [
        {"key": key, "name": names[key] + f" ({key})" * (key in alike), "picture": picture_path(island)}
        for key, island in islands.items()
    ]


@cache
def _lessons() -> dict[str, Any]:
    """The whole tutorial as the live connection would tell it. It is the same for everybody, so nothing is stored."""
    setup, beats = tutorial().setup, tutorial().beats
    logs = [*(beat.log for beat in beats), tutorial().end]
    return {
        "opening": story(logs[0]),
        "beats": [{"chapter": b.chapter, "words": b.words, "wanted": b.wanted, "steps": told(b.steps)} for b in beats],
        "reports": [report(Sitting("tutorial", setup, log), [LEARNER]) | {"may_undo": False} for log in logs],
    }
