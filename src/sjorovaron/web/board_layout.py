"""What a page needs to know of an island: where all lies on its picture, and what each cell is."""

from functools import lru_cache
from typing import Any, cast

from typing_extensions import TypedDict

from .. import art
from ..engine import Island
from ..i18n import in_language
from ..table.protocol.reports import picture_path


class Layout(TypedDict):
    """All points are in the picture's coordinates. A boat's and the raft's have an angle too."""

    picture: str
    width: int
    height: int
    radius: int
    sea: str
    cells: dict[str, tuple[float, float]]
    kinds: dict[str, str]
    sites: dict[str, str]
    labels: dict[str, tuple[float, float]]
    boats: dict[str, tuple[float, float, float]]
    raft: tuple[float, float, float]
    downstream: dict[str, str]
    torn: dict[str, list[tuple[float, float]]]


@lru_cache(maxsize=32)
def board_layout(island: Island, language: str) -> Layout:
    kinds = {cell: terrain.name.lower() for cell, terrain in island.terrain.items()}
    for crossing in island.crossings:
        if crossing.fall in island.land:
            kinds[crossing.fall] = "ravine"
    for crossing in island.crossings:
        kinds |= dict.fromkeys(crossing.ends, crossing.kind)
    kinds |= dict.fromkeys(island.islets, "islet") | dict.fromkeys(island.sea_marks, "sea_mark")
    kinds |= dict.fromkeys(island.boats, "boat") | {island.jetty: "jetty", island.mortar: "mortar"}
    sites = {site.cell: in_language(site.name, language) for site in island.sites}
    layout = {
        **_drawn(island),
        "picture": picture_path(island),
        "kinds": kinds | dict.fromkeys(sites, "site"),
        "sites": sites,
        "downstream": island.downstream,
    }
    return cast(Layout, layout)


@lru_cache(maxsize=32)
def _drawn(island: Island) -> dict[str, Any]:
    return {**art.layout(island).to_dict(), "torn": art.torn(island)}
