"""The pages: HTML in the reader's language, with the data that their scripts start from."""

import asyncio
from collections.abc import Mapping
from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse

from ..bots import LEVELS
from ..engine import Island
from ..table.harbour import Harbour
from ..table.refusals import Refused
from ..table.seats import PIRATES
from ..table.tutorial import LEARNER, tutorial
from .charts import chart, picture_path
from .refusals import STATUS
from .rendering import page
from .reports import report, story, told
from .words import in_language, language_of, words


def routes(harbour: Harbour, islands: Mapping[str, Island]) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def front(request: Request) -> HTMLResponse:
        language = language_of(request)
        names = {key: in_language(island.name, language) for key, island in islands.items()}
        # An island of his own often begins as a copy, name and all.
        alike = {key for key, name in names.items() if [*names.values()].count(name) > 1}
        listed = [
            {"key": key, "name": names[key] + f" ({key})" * (key in alike), "picture": picture_path(island)}
            for key, island in islands.items()
        ]
        return page(request, "front.html", "./", {"pirates": PIRATES}, islands=listed, bots=LEVELS)

    @router.get("/games/{id}")
    async def game(id: str, request: Request) -> HTMLResponse:
        try:
            table = await harbour.table(id)
        except Refused as refused:
            return page(request, "lost.html", "../", {}, STATUS[refused.reason], reason=refused.reason)
        data = {"id": id, "chart": await asyncio.to_thread(chart, table.setup.island, language_of(request))}
        return page(request, "game.html", "../", data, commitment=table.setup.dice.commitment)

    @router.get("/tutorial")
    def lessons(request: Request) -> HTMLResponse:
        data = {**_lessons(), "chart": chart(tutorial().setup.island, language_of(request))}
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


@cache
def _lessons() -> dict[str, Any]:
    """The whole tutorial as the live connection would tell it. It is the same for everybody, so nothing is stored."""
    setup, beats = tutorial().setup, tutorial().beats
    ledgers = [*(beat.ledger for beat in beats), tutorial().end]
    return {
        "opening": story(ledgers[0]),
        "beats": [{"chapter": b.chapter, "words": b.words, "wanted": b.wanted, "steps": told(b.steps)} for b in beats],
        "reports": [
            report("tutorial", setup, ledger, [LEARNER]).model_dump() | {"may_undo": False} for ledger in ledgers
        ],
    }
