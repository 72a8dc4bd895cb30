"""What the editor asks about the island that is being drawn. Nothing is stored."""

import json
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, BaseModel, Field
from pydantic_core import PydanticCustomError

from ...islands.file_format import MAX_BYTES
from ...lab.trial import TrialGame
from ...table.protocol.requests import RequestBody
from ..config import ServerConfig
from ..island_faults import FaultShown, faults_shown
from ..language import language_of
from ..security.password import require_password
from ..security.rate_limits import Limits
from ..workers import island_worker
from ..workers.island_queue import IslandQueue
from .islands import BAD_ISLAND, FILE_BODY, toml_file
from .pictures import packed_picture
from .responses import PAGES_OWN

TRIAL_GAMES = 200

Answer = TypeVar("Answer")


def _fits_a_file(draft: dict[str, Any]) -> dict[str, Any]:
    # It also raises for half a character, and for what is no number.
    if len(json.dumps(draft, ensure_ascii=False, allow_nan=False).encode()) > MAX_BYTES:
        raise PydanticCustomError("string_too_long", "too large", {"max_length": MAX_BYTES})
    return draft


Draft = Annotated[
    dict[str, Any],
    Field(description="The keys of an island's file. Only `terrain` is needed."),
    AfterValidator(_fits_a_file),
]


class DraftSent(RequestBody):
    draft: Draft


class DraftToFinish(DraftSent):
    seed: int = Field(default=0, ge=0, lt=2**32)


class DraftToTry(DraftSent):
    played: int = Field(ge=0, lt=TRIAL_GAMES, description="How many of the trial's games the caller has had.")


class DraftWithSource(DraftSent):
    source: str = Field(default="", max_length=MAX_BYTES, description="The file that the draft was opened from.")


class DraftChecked(BaseModel):
    missing: list[FaultShown]
    wrong: list[FaultShown]


class Trial(BaseModel):
    games: list[TrialGame] = Field(description="The next few. Ask again until you have them all.")
    total: int


def routes(workshop: IslandQueue, config: ServerConfig, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/drafts", tags=[PAGES_OWN], responses=BAD_ISLAND)

    async def work(request: Request, task: Callable[..., Answer], *arguments: object) -> Answer:
        with limits.island_work(request):
            return await workshop.run(task, *arguments)

    @router.post("/open", openapi_extra=FILE_BODY)
    async def open_draft(request: Request) -> DraftWithSource:
        draft, source = await work(request, island_worker.open_draft, await request.body())
        return DraftWithSource.model_construct(draft=draft, source=source)

    @router.post("/check")
    async def check_draft(sent: DraftSent, request: Request) -> DraftChecked:
        missing, wrong = await work(request, island_worker.check_draft, sent.draft)
        language = language_of(request)
        return DraftChecked(missing=faults_shown(missing, language), wrong=faults_shown(wrong, language, drawn=True))

    @router.post("/picture", response_class=Response)
    async def paint_draft(sent: DraftSent, request: Request) -> Response:
        return packed_picture(await work(request, island_worker.paint_draft, sent.draft), request)

    @router.post("/finish")
    async def finish_draft(sent: DraftToFinish, request: Request) -> DraftSent:
        return DraftSent.model_construct(draft=await work(request, island_worker.finish_draft, sent.draft, sent.seed))

    @router.post("/file", response_class=Response)
    async def draft_file(sent: DraftWithSource, request: Request) -> Response:
        return toml_file(await work(request, island_worker.file_of, sent.draft, sent.source), "island")

    @router.post("/trial")
    async def try_draft(sent: DraftToTry, request: Request) -> Trial:
        """A second's worth of games at a time, so that others get their turn, and a closed page ends the trial."""
        require_password(request, config.password, limits)
        games = await work(request, island_worker.try_draft, sent.draft, range(sent.played, TRIAL_GAMES))
        return Trial(games=games, total=TRIAL_GAMES)

    return router
