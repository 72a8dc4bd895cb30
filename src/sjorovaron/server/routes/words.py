"""The words that a page fetches after it has loaded."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from ...i18n import catalogue
from ..language import language_of
from ..rendering import BY_LANGUAGE


def routes() -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/api/words/hint")
    async def words_of_the_hint(request: Request) -> JSONResponse:
        """A game's page fetches them with the first hint."""
        return JSONResponse(catalogue(language_of(request), "hint"), headers=BY_LANGUAGE)

    return router
