"""What a page needs to know of an island: where all lies on its picture, and what each cell is."""

from functools import lru_cache
from typing import Any

from .. import art
from ..engine import Island
from ..i18n import in_language


def picture_path(island: Island) -> str:
    return f"pictures/{island.digest}.svg"


@lru_cache(maxsize=32)
def chart(island: Island, language: str) -> dict[str, Any]:
    kinds = {cell: terrain.name.lower() for cell, terrain in island.terrain.items()}
    for crossing in island.crossings:
        if crossing.fall in island.land:
            kinds[crossing.fall] = "ravine"
    for crossing in island.crossings:
        kinds |= dict.fromkeys(crossing.ends, crossing.kind)
    kinds |= dict.fromkeys(island.islets, "islet") | dict.fromkeys(island.sea_marks, "sea_mark")
    kinds |= dict.fromkeys(island.boats, "boat") | {island.jetty: "jetty", island.mortar: "mortar"}
    sites = {site.cell: in_language(site.name, language) for site in island.sites}
    return {
        **_drawn(island),
        "picture": picture_path(island),
        "kinds": kinds | dict.fromkeys(sites, "site"),
        "sites": sites,
        "downstream": island.downstream,
    }


@lru_cache(maxsize=32)
def _drawn(island: Island) -> dict[str, Any]:
    return {**art.layout(island).to_dict(), "torn": art.torn(island)}
