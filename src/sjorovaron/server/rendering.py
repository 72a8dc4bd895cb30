"""Fills a template in the reader's language."""

from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..table.refusals import Refused
from .refusals import status_of
from .words import COOKIE, LANGUAGES, language_of, words

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(request: Request, name: str, root: str, data: dict[str, Any], status: int = 200, **more: Any) -> HTMLResponse:
    """`root` leads to the front page, and is relative, so that all works under any path. `data` is for scripts."""
    language = language_of(request)
    other = next(code for code in LANGUAGES if code != language)
    data = {**data, "words": words(language), "languageCookie": COOKIE}
    html = _TEMPLATES.get_template(name).render(
        root=root, data=data, t=words(language).__getitem__, language=language, other_language=other, **more
    )
    return HTMLResponse(html, status, {"Vary": "Accept-Language, Cookie"})


def lost(request: Request, refused: Refused) -> HTMLResponse:
    """In place of a game or a replay."""
    return page(request, "lost.html", "../", {}, status_of(refused), reason=refused.reason)
