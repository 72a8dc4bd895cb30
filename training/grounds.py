"""Where the captain trains: on random islands only, so that every island that people play on is new to him."""

from random import Random

from sjorovaron import Island, IslandError, Rules
from sjorovaron.engine.cells import distance
from sjorovaron.engine.plan import BOATS, Terrain
from tests.islands import odd_island

SIZES = ((21, 18), (24, 20), (24, 22), (30, 24), (34, 28), (36, 30))
TABLES = (2, 2, 3, 4, 4, 4, 4, 5, 6)


def ground(rng: Random) -> tuple[Island, int, Rules]:
    """An island, a number of players and their rules."""
    island = _terrain(rng)
    rules = Rules() if rng.random() < 0.85 else Rules(rng.randint(1, 5), rng.random() < 0.5)
    return _with_boats_round_the_coast(island, rng) if rng.random() < 0.8 else island, rng.choice(TABLES), rules


def _terrain(rng: Random) -> Island:
    """Most are cut in two by their river, or nearly, so that he has to learn the crossings."""
    size, divided = rng.choice(SIZES), rng.random() < 0.85
    while True:
        island: Island = odd_island.__wrapped__(rng.getrandbits(64), size)  # not worth caching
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
