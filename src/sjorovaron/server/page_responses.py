"""Answers a request with a page in its reader's language."""

from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from ..table.errors import Refused
from ..web.rendering import render
from .error_responses import status_of
from .language import COOKIE, language_of


def page(request: Request, name: str, root: str, data: dict[str, Any], status: int = 200, **more: Any) -> HTMLResponse:
    html = render(name, language_of(request), root, {**data, "languageCookie": COOKIE}, **more)
    return HTMLResponse(html, status, {"Vary": "Accept-Language, Cookie"})


def not_found(request: Request, refused: Refused) -> HTMLResponse:
    """The page that says why a game or a replay cannot be shown."""
    return page(request, "not-found.html", "../", {}, status_of(refused), reason=refused.reason)
