"""Names the island and its sites in every language of the game, and gives each site a landmark that suits it."""

from dataclasses import replace

from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from ...i18n import LANGUAGES, translate
from .draws import Draws
from .sketch import CHASM, JUNGLE, LAKE, LAND, OBSTACLES, ROCK, SEA, WATER, Sketch

ISLAND_NAMES = 60
NAMES_OF_A_LANDMARK = 4

# What each landmark wants next to its site: the first above all, and the others if it can.
HABITATS: dict[str, tuple[Terrain, ...]] = {
    "anchor": (SEA,),
    "cave": (ROCK, LAKE),
    "crab": (SEA,),
    "driftwood": (SEA, WATER),
    "eagle": (ROCK,),
    "gallows": (LAND,),
    "gull": (SEA, ROCK),
    "lookout": (LAND, ROCK),
    "monkey": (JUNGLE,),
    "palms": (LAND, JUNGLE, SEA),
    "parrot": (JUNGLE,),
    "pillar": (ROCK, CHASM),
    "pitfall": (LAND, CHASM),
    "reeds": (WATER,),
    "skull": (ROCK,),
    "snake": (JUNGLE,),
    "turtle": (SEA,),
    "wreck": (SEA, ROCK),
}


def add_names(sketch: Sketch, draws: Draws) -> None:
    """What has a name or a landmark keeps it."""
    sketch.name = sketch.name or _in_every_language(f"island_{draws.whole(1, ISLAND_NAMES)}")
    for number, site in enumerate(sketch.sites):
        if site.name:
            continue
        landmark = site.decoration.get("landmark")
        if not isinstance(landmark, str) or landmark not in HABITATS:
            landmark = _landmark(sketch, draws, site.cell)
        names = draws.shuffled(names_of(landmark))
        name = min(names, key=[other.name for other in sketch.sites].count)
        sketch.sites[number] = replace(site, name=name, decoration={"landmark": landmark, **site.decoration})


def names_of(landmark: str) -> list[dict[str, str]]:
    return [_in_every_language(f"{landmark}_{n + 1}") for n in range(NAMES_OF_A_LANDMARK)]


def _landmark(sketch: Sketch, draws: Draws, cell: Cell) -> str:
    taken = [site.decoration.get("landmark") for site in sketch.sites]

    def fit(landmark: str) -> float:
        needed, *liked = HABITATS[landmark]
        found = len(sketch.beside(cell, needed))
        score = 1.5 if needed is LAND else min(found, 3) if found else -9
        # It is painted on a cell beside the site, and a crab has no business in a treetop.
        foreign = sum(bool(sketch.beside(cell, kind)) for kind in OBSTACLES if kind not in HABITATS[landmark])
        return score + sum(bool(sketch.beside(cell, kind)) for kind in liked) / 2 - foreign + draws.between(0, 2)

    return max((landmark for landmark in HABITATS if landmark not in taken), key=fit)


def _in_every_language(name: str) -> dict[str, str]:
    return {language.lower(): translate(language, f"island_name.{name}") for language in LANGUAGES}
