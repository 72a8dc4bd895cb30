"""The islands, rules and line-ups of training games. Every island is generated, and is used once.

An island that a person draws has longer voyages, odder places and more open ground than the generator's, so most are
varied. The built-in islands are only for measuring.
"""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from sjorovaron import Island, IslandError, Rules
from sjorovaron.bots.evaluation.encoding import CAPTAIN, DECKHAND, MATE
from sjorovaron.engine.cells import Cell, cell_name
from sjorovaron.engine.island_plan import Terrain
from sjorovaron.engine.rules import PRESETS, RANGES
from sjorovaron.islands.generation.draws import Draws
from sjorovaron.islands.generation.names import add_names
from sjorovaron.islands.generation.new_island import whole_island
from sjorovaron.islands.odd_islands import random_island

BOARDS = ((24, 20), (24, 20), (26, 22), (32, 26), (36, 30), (40, 32), (46, 38))
ODD, VARIED = 0.1, 0.6  # shares of the islands; the rest are as the generator makes them
MOVED = 0.25  # of the sites, boats and mortars on a varied island
CLEARED, OVERGROWN = 0.3, 0.03  # at most, of its jungle and of its land
VOYAGES = range(8, 21)

PLAYERS = (2, 2, 2, 3, 4, 4, 4, 4, 4, 5, 6)
HOUSE_RULES = 0.2  # of the games
AMONG_MATES, AMONG_CAPTAINS = 0.55, 0.15  # of the line-ups; in the rest, each seat has any level


class Setup(NamedTuple):
    rules: Rules
    levels: list[int]


def random_setup(rng: Random, players: int, captains: float) -> Setup:
    """`captains` is the share of the captains' seats that they get. A mate takes the rest."""
    if (kind := rng.random()) < AMONG_MATES:
        levels = rng.sample([CAPTAIN] + [MATE] * (players - 1), players)
    else:
        levels = rng.choices([CAPTAIN] if kind < AMONG_MATES + AMONG_CAPTAINS else [DECKHAND, MATE, CAPTAIN], k=players)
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
    return _varied(island, rng) if kind < ODD + VARIED else island


def _varied(island: Island, rng: Random) -> Island:
    """As it was, if no try is sound."""
    land = sorted(island.mainland)
    regrowth = {
        Terrain.LAND: (OVERGROWN * rng.random(), Terrain.JUNGLE),
        Terrain.JUNGLE: (CLEARED * rng.random(), Terrain.LAND),
    }
    moorings = [
        (bank, launch)
        for launch in island.course[-VOYAGES[-1] : 1 - VOYAGES[0]]
        for bank in island.neighbours[launch]
        if bank in island.mainland
    ]

    def moved(cell: Cell) -> Cell:
        return rng.choice(land) if rng.random() < MOVED else cell

    def sign(column: int, row: int) -> str:
        old = island.terrain[cell_name(column, row)]
        odds, new = regrowth.get(old, (0, old))
        return new if rng.random() < odds else old

    for _ in range(30):
        data = island.to_dict()
        data["terrain"] = "\n".join("".join(sign(x, y) for x in range(island.columns)) for y in range(island.rows))
        data["sites"] = [{**site, "cell": moved(site["cell"])} for site in data["sites"]]
        data["boats"], data["mortar"] = [*map(moved, island.boats)], moved(island.mortar)
        data["jetty"], data["launch"] = rng.choice([(island.jetty, island.launch), *moorings])
        with suppress(IslandError):
            (varied := Island.from_dict(data)).check()
            return varied
    return island
