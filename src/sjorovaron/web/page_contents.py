"""What pages are filled with, whoever serves them."""

from collections.abc import Mapping
from typing import Any

import fontpkg_alegreya_sans
import fontpkg_vollkorn

from ..engine import Island
from ..engine.rules import PRESETS
from ..i18n import in_language, words
from ..table import tutorial
from ..table.protocol.reports import picture_path
from .board_layout import board_layout
from .rulebook import drawing
from .rulebook.chapters import CHAPTERS, CREW

FONTS = {
    "vollkorn.ttf": fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf",
    "alegreya-sans.ttf": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Regular.ttf",
    "alegreya-sans-bold.ttf": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Bold.ttf",
}


def listed(islands: Mapping[str, Island], language: str) -> list[dict[str, str]]:
    """For the island picker."""
    names = {key: in_language(island.name, language) for key, island in islands.items()}
    # An island of his own often begins as a copy, name and all.
    alike = {key for key, name in names.items() if [*names.values()].count(name) > 1}
    return [
        {"key": key, "name": names[key] + f" ({key})" * (key in alike), "picture": picture_path(island)}
        for key, island in islands.items()
    ]


def tutorial_data(language: str) -> dict[str, Any]:
    return {**tutorial.messages(), "layout": board_layout(tutorial.island(), language)}


def rulebook() -> dict[str, Any]:
    lists = {"legend": drawing.legend(), "dice": drawing.dice()}
    book = {"chapters": CHAPTERS, "crew": CREW, "pictures": drawing.pictures(), "children": PRESETS["children"]}
    return {"lists": lists, **book}


def manifest(language: str, root: str = "", front: str = "./") -> dict[str, Any]:
    """What a browser needs to put the game on a home screen. `root` leads to the icons, and `front` to the start."""
    icon = {"type": "image/png", "purpose": "any maskable"}
    return {
        "name": words(language)["title"],
        "description": words(language)["front.tagline"],
        "lang": language,
        "start_url": front,
        "scope": front,
        "display": "standalone",
        "background_color": "#14506f",
        "theme_color": "#2e1c10",
        "icons": [{"src": f"{root}static/icon-{side}.png", "sizes": f"{side}x{side}", **icon} for side in (192, 512)],
    }
