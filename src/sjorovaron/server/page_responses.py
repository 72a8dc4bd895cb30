"""Answers a request with a page in its reader's language, or with a file that pages load."""

import hashlib
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from ..i18n import words
from ..table.errors import Refused
from ..web.rendering import render
from .error_responses import status_of
from .language import COOKIE, language_of

_PREVIEW_OF_PAGE = {"lobby.html": "lobby", "game.html": "game", "replay.html": "replay", "island.html": "island"}


def page(request: Request, name: str, root: str, data: dict[str, Any], status: int = 200, **more: Any) -> HTMLResponse:
    data = {**data, "languageCookie": COOKIE}
    html = render(name, language_of(request), root, data, preview=_link_preview(request, name), **more)
    return HTMLResponse(html, status, {"Vary": "Accept-Language, Cookie"})


def _link_preview(request: Request, name: str) -> dict[str, str]:
    """Open Graph's properties. Its addresses must be absolute, and chats take no SVG for a picture."""
    texts, kind = words(language_of(request)), _PREVIEW_OF_PAGE.get(name, "front")
    front = request.app.state.config.front_page(request) or str(request.base_url)
    return {
        "type": "website",
        "site_name": texts["title"],
        "title": texts[f"preview.{kind}.title"],
        "description": texts[f"preview.{kind}.description"],
        "url": front + request.url.path.removeprefix("/"),
        "image": f"{front}static/link-preview.jpg",
        "image:width": "1200",
        "image:height": "630",
        "image:alt": texts["preview.picture"],
    }


def not_found(request: Request, refused: Refused) -> HTMLResponse:
    """The page that says why a game or a replay cannot be shown."""
    return page(request, "not-found.html", "../", {}, status_of(refused), reason=refused.reason)


def unless_cached(request: Request, response: Response) -> Response:
    """Gives the response an ETag, and answers 304 in its place to a browser that has it already."""
    tag = f'"{hashlib.sha256(response.body).hexdigest()[:16]}"'
    response.headers["ETag"] = f"W/{tag}"  # weak, since it may be compressed on its way
    if tag not in request.headers.get("if-none-match", ""):
        return response
    kept = {name: value for name, value in response.headers.items() if not name.startswith("content-")}
    return Response(status_code=304, headers=kept)
