"""Where the water takes a swimmer."""

from collections.abc import Mapping
from functools import lru_cache

from ...engine import Island
from ...engine.analysis import current_from
from ...engine.cells import Cell
from ...engine.rules import MAX_WOUND_TURNS
from ..odds import PIPS


def water_beside(island: Island, cell: Cell) -> tuple[Cell, ...]:
    return tuple(near for near in island.neighbours[cell] if near in island.water)


def land_beside(island: Island, cell: Cell) -> tuple[Cell, ...]:
    return tuple(near for near in island.neighbours[cell] if near in island.land)


def nearest_land(island: Island, cell: Cell) -> tuple[Cell, ...]:
    """The cell itself if it is land, else the first land that its current passes. Empty if it passes none."""
    if cell in island.land:
        return (cell,)
    while not (banks := land_beside(island, cell)) and cell in island.downstream:
        cell = island.downstream[cell]
    return banks


def odds_of_drowning(island: Island, cell: Cell, floats: int) -> float:
    """The odds that he drifts to sea, if he must float so many times before he may make for the land."""
    return _drowning(island)[cell][floats]


@lru_cache(maxsize=32)
def _drowning(island: Island) -> Mapping[Cell, list[float]]:
    """For each water cell, the odds by the number of floats."""
    odds: dict[Cell, list[float]] = {}
    for current in island.currents:
        for cell in reversed(current):  # from the mouth up, so that all below is known
            below = [odds[after] for after in current_from(island, cell)]
            floating = [1 - sum(1 - row[floats] for row in below) / len(PIPS) for floats in range(MAX_WOUND_TURNS)]
            odds[cell] = [0 if land_beside(island, cell) else floating[0], *floating]
    return odds
