"""Every word that a player reads, from a folder of TOML files for each language."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "sv")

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


def in_language(names: Mapping[str, str], language: str) -> str:
    """An island's or a site's name. Its file need not have every language."""
    return names.get(language) or names.get("en") or next(iter(names.values()))
