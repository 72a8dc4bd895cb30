"""The words that the page's scripts read: one file for each language, which all pages share."""

import zlib

from fastapi import APIRouter, HTTPException, Request, Response

from ...i18n import LANGUAGES
from ...web.rendering import catalogue_script


def routes() -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/words/{language}.js")
    async def words(language: str, request: Request) -> Response:
        if language not in LANGUAGES:
            raise HTTPException(404)
        script = catalogue_script(language).encode()
        headers = {"ETag": f'W/"{zlib.crc32(script):x}"'}
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(script, media_type="text/javascript", headers=headers)

    return router
