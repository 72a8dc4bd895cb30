"""The words that the page's scripts read: one file for each language, which all pages share but the editor."""

from fastapi import APIRouter, HTTPException, Request, Response

from ...i18n import LANGUAGES
from ...web.rendering import catalogue_script
from ..page_responses import unless_cached


def routes() -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/words/{language}.js")
    async def words(language: str, request: Request, editor: bool = False) -> Response:
        if language not in LANGUAGES:
            raise HTTPException(404)
        return unless_cached(request, Response(catalogue_script(language, editor), media_type="text/javascript"))

    return router
