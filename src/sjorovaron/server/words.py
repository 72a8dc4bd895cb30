"""Every word that a player reads, from a folder of TOML files for each language."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from starlette.requests import HTTPConnection

LANGUAGES = ("en", "sv")
COOKIE = "sjorovaron_language"

_FOLDER = Path(__file__).parent / "catalogues"


@cache
def words(language: str) -> dict[str, str]:
    """By dotted key, such as "cause.not_in_line"."""
    files = sorted((_FOLDER / language).glob("*.toml"))
    return {key: text for file in files for key, text in catalogue(language, file.stem).items()}


@cache
def catalogue(language: str, name: str) -> dict[str, str]:
    """The words of one file."""
    return dict(_flatten(tomllib.loads((_FOLDER / language / f"{name}.toml").read_text(encoding="utf-8"))))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def language_of(request: HTTPConnection) -> str:
    """The one that he has switched to, or else the one that his browser likes best."""
    if (chosen := request.cookies.get(COOKIE)) in LANGUAGES:
        return str(chosen)
    best, best_weight = LANGUAGES[0], 0.0
    for wish in request.headers.get("accept-language", "").lower().replace(" ", "").split(","):
        tag, _, quality = wish.partition(";q=")
        try:
            language, weight = tag.partition("-")[0], float(quality or 1)
        except ValueError:
            continue
        if language in LANGUAGES and weight > best_weight:
            best, best_weight = language, weight
    return best


def in_language(names: Mapping[str, str], language: str) -> str:
    """An island's or a site's name. Its file need not have every language."""
    return names.get(language) or names.get("en") or next(iter(names.values()))
