"""Puts what Pydantic refuses into the catalogues' words. Its own are English, and quote regular expressions."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...i18n import ENGLISH, Wording, wording, words


def problem(error: Mapping[str, Any]) -> Wording:
    """The catalogues know a kind of error by Pydantic's name for it."""
    key = f"invalid.{error['type']}"
    return wording(key if key in words(ENGLISH) else "invalid.value", **error.get("ctx", {}))


def place(path: Sequence[str | int]) -> str:
    return ".".join(str(part)[:40] for part in path)
