"""The editor's page, an island's own page, and its PDF."""

import asyncio
import re
from typing import get_args
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from ...art.paper_names import Paper
from ...i18n import LANGUAGES, in_language
from ...table.commands.new_game import Available
from ...table.state.seats import PIRATES
from ...web.board_layout import board_layout
from ...web.editor_data import editor_sprites, landmarks
from ...web.page_contents import listed
from ..config import ServerConfig
from ..error_responses import Denied
from ..invitations import invitation
from ..island_library import IslandLibrary
from ..language import language_of
from ..page_responses import page
from ..security.rate_limits import Limits, client_of
from ..workers import island_worker
from ..workers.island_queue import IslandQueue


def routes(library: IslandLibrary, available: Available, config: ServerConfig, limits: Limits) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    printer = IslandQueue()  # a large PDF takes many seconds, which nobody who draws should wait for

    @router.get("/editor")
    def editor(request: Request) -> HTMLResponse:
        data = {"pirates": PIRATES, "landmarks": landmarks()}
        islands = listed(available.islands, language_of(request))
        return page(request, "editor.html", "./", data, editor=True, islands=islands, sprites=editor_sprites())

    @router.get("/islands/{name}")
    async def island_page(name: str, request: Request) -> HTMLResponse:
        if (island := await library.find(name, request)) is None:
            return page(request, "not-found.html", "../", {}, 404, reason="no_such_island")
        language = language_of(request)
        data = {
            "id": name,
            "name": in_language(island.name, language),
            "pirates": PIRATES,
            "offered": island in available.islands.values(),
            "invitation": invitation(config.front_page(request), f"islands/{quote(name)}").model_dump(),
        }
        layout = await asyncio.to_thread(board_layout, island, language)
        return page(request, "island.html", "../", data, layout=layout, papers=get_args(Paper))

    @router.get("/islands/{name}/print.pdf")
    async def print_island(name: str, request: Request, paper: Paper = "a4", language: str = "") -> Response:
        if (language := language or language_of(request)) not in LANGUAGES:
            raise Denied(422, "no_such_language")
        island = await library.require(name, request)
        limits.prints.take(client_of(request))
        with limits.island_work(request):
            pdf = await printer.run(island_worker.print_game, island, paper, language)
        file = quote("-".join([*re.findall(r"\w+", in_language(island.name, language)), paper]))
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{file}.pdf"}
        return Response(pdf, headers=headers, media_type="application/pdf")

    return router
