"""Fills a template in the reader's language."""

from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..bots import LEVELS
from ..table.refusals import Refused
from .refusals import status_of
from .words import COOKIE, LANGUAGES, catalogue, language_of, words

BY_LANGUAGE = {"Vary": "Accept-Language, Cookie"}

# The catalogues that a page's scripts read, beside "game" and "talk". A template has all the words.
_CATALOGUES = {
    "front.html": ("front",),
    "lobby.html": ("front", "lobby"),
    "game.html": ("causes", "company", "replay"),
    "tutorial.html": ("causes", "tutorial"),
    "replay.html": ("replay", "hint", "review"),
}

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals["levels"] = LEVELS


def page(request: Request, name: str, root: str, data: dict[str, Any], status: int = 200, **more: Any) -> HTMLResponse:
    """`root` leads to the front page, and is relative, so that all works under any path. `data` is for scripts."""
    language = language_of(request)
    other = next(code for code in LANGUAGES if code != language)
    read = (catalogue(language, each) for each in ("game", "talk", *_CATALOGUES.get(name, ())))
    data = {**data, "words": {key: text for each in read for key, text in each.items()}, "languageCookie": COOKIE}
    html = _TEMPLATES.get_template(name).render(
        root=root, data=data, t=words(language).__getitem__, language=language, other_language=other, **more
    )
    return HTMLResponse(html, status, BY_LANGUAGE)


def lost(request: Request, refused: Refused) -> HTMLResponse:
    """In place of a game or a replay."""
    return page(request, "lost.html", "../", {}, status_of(refused), reason=refused.reason)
