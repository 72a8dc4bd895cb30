"""Fills a template in the reader's language."""

from functools import cache
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from ..bots import LEVELS
from ..i18n import LANGUAGES, catalogue, words
from ..table.errors import Refused
from .error_responses import status_of
from .language import COOKIE, language_of

BY_LANGUAGE = {"Vary": "Accept-Language, Cookie"}

# What a page's scripts read: whole catalogues, or one table of one. A template has all the words.
_READ = {
    "front.html": ("front.front", "game.bot", "game.close", "game.pirate", "game.table", "talk.password"),
    "lobby.html": ("game", "talk", "front", "lobby"),
    "game.html": ("game", "talk", "causes", "company", "replay.fair"),
    "tutorial.html": ("game", "talk", "causes", "tutorial"),
    "replay.html": ("game", "talk", "replay", "hint", "review"),
}

_TEMPLATES = Environment(
    loader=ChoiceLoader(
        [PackageLoader("sjorovaron.web"), PrefixLoader({"sprites": PackageLoader("sjorovaron.art", "sprites/game")})]
    ),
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
    data = {**data, "words": _read_by(name, language), "languageCookie": COOKIE}
    html = _TEMPLATES.get_template(name).render(
        root=root, data=data, t=words(language).__getitem__, language=language, other_language=other, **more
    )
    return HTMLResponse(html, status, BY_LANGUAGE)


def lost(request: Request, refused: Refused) -> HTMLResponse:
    """In place of a game or a replay."""
    return page(request, "lost.html", "../", {}, status_of(refused), reason=refused.reason)


@cache
def _read_by(template: str, language: str) -> dict[str, str]:
    parts = (part.partition(".") for part in _READ.get(template, ()))
    return {
        key: text
        for name, _, table in parts
        for key, text in catalogue(language, name).items()
        if key.startswith(table)
    }
