"""The islands and rules of training games: mostly a new island every time, so that he cannot learn one by heart.

Random islands teach him what is true anywhere. But they have none of the paths, hideouts and sheltered voyages that
a person draws, so he also gets the built-in islands, both varied and as they are.
"""

from contextlib import suppress
from random import Random

from sjorovaron import Island, IslandError, Rules
from sjorovaron.engine.cells import Cell, cell_name, distance
from sjorovaron.engine.island_plan import BOATS, Terrain
from sjorovaron.islands import BUILT_IN
from sjorovaron.islands.odd_islands import random_island

SIZES = ((21, 18), (24, 20), (24, 22), (30, 24), (34, 28), (36, 30))
PLAYERS = (2, 2, 3, 4, 4, 4, 4, 5, 6)
RANDOM, VARIED = 0.35, 0.35  # shares of the islands; the rest are the built-in islands as they are
MOVED = 0.3  # of the sites, boats and mortars on a varied island
REGROWN = 0.04  # and of its land and jungle


def random_setup(rng: Random) -> tuple[Island, int, Rules]:
    """An island, a number of players and their rules."""
    island = Island.load(rng.choice(BUILT_IN))
    if (kind := rng.random()) < RANDOM:
        island = _with_boats_round_the_coast(_generated(rng), rng)
    elif kind < RANDOM + VARIED:
        island = _varied(island, rng)
    rules = Rules() if rng.random() < 0.85 else Rules(rng.randint(1, 5), rng.random() < 0.5)
    return island, rng.choice(PLAYERS), rules


def _varied(island: Island, rng: Random) -> Island:
    land, regrowth = sorted(island.mainland), {Terrain.LAND: Terrain.JUNGLE, Terrain.JUNGLE: Terrain.LAND}

    def moved(cell: Cell) -> Cell:
        return rng.choice(land) if rng.random() < MOVED else cell

    def sign(column: int, row: int) -> str:
        old = island.terrain[cell_name(column, row)]
        return regrowth.get(old, old) if rng.random() < REGROWN else old

    while True:
        data = island.to_dict()
        data["terrain"] = "\n".join("".join(sign(x, y) for x in range(island.columns)) for y in range(island.rows))
        data["sites"] = [{**site, "cell": moved(site["cell"])} for site in data["sites"]]
        data["boats"], data["mortar"] = [*map(moved, island.boats)], moved(island.mortar)
        with suppress(IslandError):
            (varied := Island.from_dict(data)).check()
            return varied


def _generated(rng: Random) -> Island:
    """Most are cut in two by their river, or nearly, so that he has to learn the crossings."""
    size, divided = rng.choice(SIZES), rng.random() < 0.85
    while True:
        island: Island = random_island.__wrapped__(rng.getrandbits(64), size)  # not worth caching
        if not divided or (len(island.crossings) >= 4 and len(island.course) >= 0.85 * size[1]):
            return island


def _with_boats_round_the_coast(island: Island, rng: Random) -> Island:
    """As a person would draw it."""
    taken = {island.jetty, island.mortar, *island.crossings_from, *(site.cell for site in island.sites)}
    coast = [
        cell
        for cell in sorted(island.mainland - taken)
        if any(island.terrain[near] == Terrain.SEA for near in island.neighbours[cell])
    ]
    if len(coast) < 2 * BOATS:
        return island
    boats = [rng.choice(coast)]
    while len(boats) < BOATS:
        offered = rng.sample([cell for cell in coast if cell not in boats], 5)
        boats.append(max(offered, key=lambda cell: min(distance(cell, boat) for boat in boats)))
    try:
        return Island.from_dict({**island.to_dict(), "boats": boats})
    except IslandError:
        return island
