"""Reads the keys of an island file that only the painting cares for. What makes no sense is passed over."""

from sjorovaron.engine import Island
from sjorovaron.engine.cells import Cell
from sjorovaron.engine.plan import Site, Terrain

LANDMARKS = (
    "anchor", "cave", "crab", "driftwood", "eagle", "gallows", "gull", "lookout", "monkey",
    "palms", "parrot", "pillar", "pitfall", "reeds", "skull", "snake", "turtle", "wreck",
)  # fmt: skip


def landmark(site: Site) -> str | None:
    name = site.decoration.get("landmark")
    return name if name in LANDMARKS else None


def waterfalls(island: Island) -> list[Cell]:
    """The water cells that `waterfalls` lists; without such a list, one where each lake drains."""
    listed = island.decoration.get("waterfalls")
    if not isinstance(listed, list):
        return _below_lakes(island)
    named = {cell.strip().lower() for cell in listed if isinstance(cell, str)}
    return sorted(named & island.water)


def _below_lakes(island: Island) -> list[Cell]:
    def rocks_round(cell: Cell) -> int:
        return sum(island.terrain[near] is Terrain.ROCK for near in island.neighbours[cell])

    falls = set()
    for cell, outlet in island.downstream.items():
        if island.terrain[cell] is Terrain.LAKE and island.terrain[outlet] is Terrain.WATER:
            after = island.downstream.get(outlet, outlet)
            falls.add(max(outlet, after, key=rocks_round))
    return sorted(falls)
