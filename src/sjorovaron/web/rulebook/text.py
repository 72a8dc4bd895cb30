"""The page's words, a TOML file for each language: not in the catalogues, since every page carries those whole."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def text(language: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{language}.toml").read_text(encoding="utf-8"))
