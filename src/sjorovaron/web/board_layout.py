"""What a page needs to know of an island: where all lies on its picture, and what each cell is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .. import art
from ..art.grid import Point
from ..engine import Island
from ..engine.cells import Cell
from ..i18n import in_language
from ..table.protocol.reports import picture_path


@dataclass(frozen=True)
class Layout(art.Layout):
    picture: str
    kinds: Mapping[Cell, str]
    sites: Mapping[Cell, str]
    downstream: Mapping[Cell, Cell]
    torn: Mapping[Cell, Sequence[Point]]


@lru_cache(maxsize=32)
def board_layout(island: Island, language: str) -> dict[str, Any]:
    """A Layout as JSON data."""
    kinds = {cell: terrain.name.lower() for cell, terrain in island.terrain.items()}
    for crossing in island.crossings:
        if crossing.fall in island.land:
            kinds[crossing.fall] = "ravine"
    for crossing in island.crossings:
        kinds |= dict.fromkeys(crossing.ends, crossing.kind)
    kinds |= dict.fromkeys(island.islets, "islet") | dict.fromkeys(island.sea_marks, "sea_mark")
    kinds |= dict.fromkeys(island.boats, "boat") | {island.jetty: "jetty", island.mortar: "mortar"}
    sites = {site.cell: in_language(site.name, language) for site in island.sites}
    kinds |= dict.fromkeys(sites, "site")
    picture, downstream, torn = picture_path(island), island.downstream, art.torn(island)
    layout = Layout(
        **vars(art.layout(island)), picture=picture, kinds=kinds, sites=sites, downstream=downstream, torn=torn
    )
    return layout.to_dict()
