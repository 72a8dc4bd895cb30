"""The islands, rules and line-ups of training games. Every island is generated, and is used once.

An island that a person draws has longer voyages, odder places and more open ground than the generator's, so most are
varied. The built-in islands are only for measuring.
"""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from sjorovaron import Island, IslandError, Rules
from sjorovaron.bots.evaluation.encoding import CAPTAIN, DECKHAND, MATE
from sjorovaron.engine.cells import Cell, cell_name, distance
from sjorovaron.engine.island_plan import Terrain
from sjorovaron.engine.rules import PRESETS, RANGES
from sjorovaron.islands.generation.draws import Draws
from sjorovaron.islands.generation.names import add_names
from sjorovaron.islands.generation.new_island import whole_island
from sjorovaron.islands.odd_islands import random_island

BOARDS = ((24, 20), (24, 20), (26, 22), (32, 26), (36, 30), (40, 32), (46, 38))
ODD, VARIED = 0.07, 0.6  # shares of the islands; the rest are as the generator makes them
MOVED = 0.25  # of the sites, boats and mortars on a varied island
ONE_BEACH, BEACH = 0.35, 30  # the share of them whose boats lie together, and on how many cells
CLEARED, OVERGROWN = 0.7, 0.08  # at most, of the jungle's edge and of the open ground
VOYAGES = range(8, 21)
TRIES = 8

PLAYERS = (2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 5, 6)
HOUSE_RULES = 0.2  # of the games
LINEUPS = {"among mates": 0.62, "captains": 0.14, "mates": 0.06, "any": 0.18}


class Setup(NamedTuple):
    rules: Rules
    levels: list[int]


def random_setup(rng: Random, players: int, captains: float) -> Setup:
    """`captains` is the share of the captains' seats that they get. A mate takes the rest."""
    [kind] = rng.choices([*LINEUPS], [*LINEUPS.values()])
    if kind == "among mates":
        levels = rng.sample([CAPTAIN] + [MATE] * (players - 1), players)
    else:
        levels = rng.choices({"captains": [CAPTAIN], "mates": [MATE]}.get(kind, [DECKHAND, MATE, CAPTAIN]), k=players)
    return Setup(_rules(rng), [MATE if level == CAPTAIN and rng.random() >= captains else level for level in levels])


def _rules(rng: Random) -> Rules:
    if rng.random() >= HOUSE_RULES:
        return Rules()
    numbers = {name: rng.choice(allowed) for name, allowed in RANGES.items() if rng.random() < 0.6}
    return PRESETS["children"] if rng.random() < 0.25 else Rules(lethal=rng.random() < 0.5, **numbers)


def new_island(rng: Random) -> Island:
    if (kind := rng.random()) < ODD:
        odd: Island = random_island.__wrapped__(rng.getrandbits(64), rng.choice(BOARDS[:4]))  # not worth caching
        return odd
    draws, board = Draws(str(rng.random())), rng.choice(BOARDS)
    while not (sketch := whole_island(*board, draws, attempts=1)):
        pass
    add_names(sketch, draws)
    island = Island(sketch.plan())
    return varied(island, rng) if kind < ODD + VARIED else island


def varied(island: Island, rng: Random) -> Island:
    """As it was, if no try is sound."""
    for _ in range(TRIES):
        places = _moved_places(island, rng)
        taken = {*places["boats"], *(site["cell"] for site in places["sites"]), places["mortar"], places["jetty"]}
        with suppress(IslandError):
            (new := Island.from_dict(island.to_dict() | places | {"terrain": _regrown(island, taken, rng)})).check()
            return new
    return island


def _moved_places(island: Island, rng: Random) -> dict[str, Any]:
    taken = {*island.boats, *(site.cell for site in island.sites), island.mortar, island.jetty, *island.crossings_from}
    free = sorted(island.mainland - taken)
    rng.shuffle(free)
    voyage = island.course[-VOYAGES[-1] : 1 - VOYAGES[0]]
    moorings = [(bank, launch) for launch in voyage for bank in island.neighbours[launch] if bank in free]
    jetty, launch = rng.choice([(island.jetty, island.launch), *moorings])
    free = [cell for cell in free if cell != jetty]

    def moved(cell: Cell) -> Cell:
        return free.pop() if rng.random() < MOVED else cell

    sites = [{**site, "cell": moved(site["cell"])} for site in island.to_dict()["sites"]]
    mortar, (first, *others) = moved(island.mortar), map(moved, island.boats)
    if rng.random() < ONE_BEACH:
        others = rng.sample(sorted(free, key=lambda cell: distance(cell, first))[:BEACH], len(others))
    return {"sites": sites, "boats": [first, *others], "mortar": mortar, "jetty": jetty, "launch": launch}


def _regrown(island: Island, taken: set[Cell], rng: Random) -> str:
    """Jungle is cleared only at its edge, and grows only in the open, so that no land is cut off."""
    cleared, overgrown = CLEARED * rng.random() ** 2, OVERGROWN * rng.random()
    taken = taken | {cell for crossing in island.crossings for cell in (*crossing.ends, crossing.fall)}
    offshore = island.neighbours[island.course[-1]]

    def sign(cell: Cell) -> str:
        old, land_around = island.terrain[cell], len(island.mainland.intersection(island.neighbours[cell]))
        if old is Terrain.JUNGLE and land_around and cell not in offshore and rng.random() < cleared:
            return Terrain.LAND
        in_the_open = old is Terrain.LAND and land_around == 6 and cell not in taken
        return Terrain.JUNGLE if in_the_open and rng.random() < overgrown else old

    return "\n".join("".join(sign(cell_name(x, y)) for x in range(island.columns)) for y in range(island.rows))
