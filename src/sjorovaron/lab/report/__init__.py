"""An experiment's figures as one HTML page that needs no other file."""

from base64 import b64encode
from typing import NamedTuple

import fontpkg_alegreya_sans
import fontpkg_vollkorn
from jinja2 import Environment, PackageLoader, StrictUndefined

from ... import art
from .. import wording
from ..experiment import Experiment
from ..figures import Figures, Rounds
from . import heat

MOST_COLUMNS = 60

_TEMPLATES = Environment(
    loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_TEMPLATES.filters["percent"] = "{:.1%}".format


class Column(NamedTuple):
    first: int
    last: int
    games: int


def page(experiment: Experiment, figures: Figures) -> str:
    island = experiment.island
    return _TEMPLATES.get_template("page.html").render(
        title=wording.title(experiment, figures),
        conditions=wording.conditions(experiment),
        sections=wording.sections(experiment, figures),
        figures=figures,
        columns=_columns(figures.rounds),
        maps=heat.maps(figures),
        shades=heat.SHADES,
        layout=art.layout(island),
        picture=_data("image/svg+xml", art.paint(island).encode()),
        serif=_data("font/ttf", (fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf").read_bytes()),
        sans=_data("font/ttf", (fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Regular.ttf").read_bytes()),
    )


def _columns(rounds: Rounds) -> list[Column]:
    """The games' lengths as a histogram."""
    width = -(-rounds.most // MOST_COLUMNS)
    spans = (range(first, first + width) for first in range(1, rounds.most + 1, width))
    return [Column(span[0], span[-1], sum(rounds.games.get(length, 0) for length in span)) for span in spans]


def _data(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
