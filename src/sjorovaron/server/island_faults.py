"""An island's faults as a caller gets them: each with its code, its cells, and words in the caller's language."""

from collections.abc import Iterable

from fastapi import Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from ..engine import IslandError
from ..i18n import translate, words
from ..islands.faults import Fault
from .language import language_of


class FaultShown(BaseModel):
    code: str
    cells: list[str] = Field(description="Every cell that it concerns, the main one first.")
    line: int | None = Field(description="In the file, if it is a fault of the file.")
    text: str = Field(description="What is wrong.")
    advice: str | None = Field(description="How to mend it in the editor.")


class IslandRefused(BaseModel):
    cause: str
    detail: str
    faults: list[FaultShown] = []


def faults_shown(faults: Iterable[Fault], language: str, *, drawn: bool = False) -> list[FaultShown]:
    """Whoever has `drawn` the island has never seen its file, and is not told of cells' names or currents' numbers."""
    return [
        FaultShown(
            code=fault.code,
            cells=list(fault.cells),
            line=fault.line,
            text=(drawn and words(language).get(f"fault.drawn.{fault.code}")) or fault.text_in(language),
            advice=words(language).get(f"fault.advice.{fault.code}"),
        )
        for fault in faults
    ]


async def island_refused(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, IslandError)
    language = language_of(request)
    detail = translate(language, "fault.refused", fault=error.faults[0].message(language))
    refusal = IslandRefused(cause="bad_island", detail=detail, faults=faults_shown(error.faults, language))
    return JSONResponse(refusal.model_dump(), 422)
