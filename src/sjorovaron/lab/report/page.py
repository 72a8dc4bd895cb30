"""An experiment's results as one HTML page that needs no other file."""

import math
from base64 import b64encode

import fontpkg_alegreya_sans
import fontpkg_vollkorn
from jinja2 import Environment, PackageLoader, StrictUndefined

from ... import art
from ...art.grid import RADIUS, corners, size
from ...engine.cells import Cell
from ..experiment import Experiment
from ..results import Results, Rounds
from . import text

MOST_COLUMNS = 60
SHADES = ("#fff3b0", "#ffd65a", "#fba238", "#ec6a25", "#c9321c", "#7d1128")
_HEAT_MAPS = {
    "walked": ("Where pirates walk", "steps"),
    "shot": ("Where they are shot", "hits"),
    "drowned": ("Where they are lost at sea", "lost"),
    "fell_in": ("Where the lost went into the water", "lost"),
}

_TEMPLATES = Environment(
    loader=PackageLoader("sjorovaron.lab", "report"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_TEMPLATES.filters["percent"] = "{:.1%}".format


def render(experiment: Experiment, results: Results) -> str:
    island = experiment.island
    return _TEMPLATES.get_template("page.html").render(
        title=text.title(experiment, results),
        conditions=text.conditions(experiment),
        sections=text.sections(experiment, results),
        results=results,
        columns=_columns(results.rounds),
        maps=[(*_HEAT_MAPS[kind], counts) for kind, counts in results.cells.items()],
        shades=SHADES,
        heat_outline=_heat_outline,
        size=size(island),
        picture=_data_url("image/svg+xml", art.paint(island).encode()),
        serif=_data_url("font/ttf", (fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf").read_bytes()),
        sans=_data_url("font/ttf", (fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Regular.ttf").read_bytes()),
    )


def _columns(rounds: Rounds) -> dict[range, int]:
    """A histogram: the number of games in each span of lengths."""
    width = -(-rounds.most // MOST_COLUMNS)
    spans = (range(first, first + width) for first in range(1, rounds.most + 1, width))
    return {span: sum(rounds.games.get(length, 0) for length in span) for span in spans}


def _heat_outline(cell: Cell, heat: float) -> str:
    """`heat` goes up to 1. A hotter spot is larger, so that nothing depends on its shade alone."""
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in corners(cell, RADIUS * (0.3 + 0.7 * math.sqrt(heat))))


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
