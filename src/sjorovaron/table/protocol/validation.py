"""Puts what Pydantic refuses into the catalogues' words. Its own are English, and quote regular expressions."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...i18n import ENGLISH, Wording, wording, words

_TYPED_BY_PEOPLE = ("name", "text")  # their refusals are shown on the page, so they name no key


def problem_at(path: Sequence[str | int], error: Mapping[str, Any]) -> Wording:
    if path and path[-1] in _TYPED_BY_PEOPLE and error["type"] != "extra_forbidden":
        return wording(f"invalid.typed.{path[-1]}", problem=problem(error))
    return wording("invalid.at", place=place(path), problem=problem(error))


def problem(error: Mapping[str, Any]) -> Wording:
    """The catalogues know a kind of error by Pydantic's name for it."""
    key = f"invalid.{error['type']}"
    return wording(key if key in words(ENGLISH) else "invalid.value", **error.get("ctx", {}))


def place(path: Sequence[str | int]) -> str:
    return ".".join(str(part)[:40] for part in path)
