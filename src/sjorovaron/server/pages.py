"""The pages: HTML in the reader's language, with the data that their scripts start from."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from .. import art
from ..bots import LEVELS
from ..engine import Island
from ..table.harbour import Harbour
from ..table.refusals import Refused
from ..table.seats import PIRATES
from .messages import MAX_NAME
from .refusals import STATUS
from .rendering import page
from .words import in_language, language_of


def routes(harbour: Harbour, islands: Mapping[str, Island]) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def front(request: Request) -> HTMLResponse:
        language = language_of(request)
        listed = [
            {"key": key, "name": in_language(island.name, language), "picture": _picture(island)}
            for key, island in islands.items()
        ]
        data = {"pirates": PIRATES}
        return page(request, "front.html", "./", data, islands=listed, bots=LEVELS, max_name=MAX_NAME)

    @router.get("/games/{id}")
    async def game(id: str, request: Request) -> HTMLResponse:
        try:
            table = await harbour.table(id)
        except Refused as refused:
            return page(request, "lost.html", "../", {}, STATUS[refused.reason], reason=refused.reason)
        chart = await asyncio.to_thread(_chart, table.setup.island, language_of(request))
        return page(request, "game.html", "../", {"id": id, "chart": chart})

    return router


def _picture(island: Island) -> str:
    return f"pictures/{island.digest}.svg"


@lru_cache(maxsize=32)
def _chart(island: Island, language: str) -> dict[str, Any]:
    """Where everything lies on the painted island, and what each cell is called."""
    kinds = {cell: terrain.name.lower() for cell, terrain in island.terrain.items()}
    for crossing in island.crossings:
        if crossing.fall in island.land:
            kinds[crossing.fall] = "ravine"
    for crossing in island.crossings:
        kinds |= dict.fromkeys(crossing.ends, crossing.kind)
    kinds |= dict.fromkeys(island.islets, "islet") | dict.fromkeys(island.sea_marks, "sea_mark")
    kinds |= dict.fromkeys(island.boats, "boat") | {island.jetty: "jetty", island.mortar: "mortar"}
    sites = {site.cell: in_language(site.name, language) for site in island.sites}
    return {
        **art.layout(island).to_dict(),
        "picture": _picture(island),
        "kinds": kinds | dict.fromkeys(sites, "site"),
        "sites": sites,
    }
