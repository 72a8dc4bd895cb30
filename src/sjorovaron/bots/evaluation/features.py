"""The network's inputs: distances, lines of fire and holdings, and never which cell is which.

That is why it works on any island. Many positions are measured at once: see `arrays` for the axes.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ...engine.island_plan import BOATS
from ...engine.rules import MAX_EXTRA_TURNS, MAX_WOUND_TURNS, PIECES
from ..heuristic.currents import land_beside
from . import encoding as col
from .arrays import AIM, NEARNESS, Feature, Floats, Ints, Pirates, between, first_there, floats, squashed, stacked
from .chase_features import chase
from .duel_features import duels
from .encoding import Chest, Raft
from .flight_features import prospects
from .island_tables import OUT_OF_REACH, IslandTables

_LYING, _CHEST = floats(np.eye(MAX_WOUND_TURNS + 2)[1:]), floats(np.eye(len(Chest)))


class Features(NamedTuple):
    shared: Floats
    """What is the same for all."""
    own: Floats
    """Of each pirate."""
    mutual: Floats
    """Of each pirate towards each other."""
    in_play: Floats

    def as_type(self, kind: DTypeLike) -> "Features":
        return Features(*(part.astype(kind, copy=False) for part in self))


def features(tables: IslandTables, rows: Ints) -> Features:
    """The rows are all of the battle, or all of the chase that follows, which has more features."""
    position = np.ascontiguousarray(rows.T)
    pirates = Pirates.of(position, tables.nowhere)
    mutual, outlook = duels(tables, position, pirates)
    own = [
        _cell_features(tables).take(pirates.at, axis=1),
        _boat_features(tables).take(position[col.BOATS] * len(tables.number) + pirates.at, axis=1),
        *_condition(tables, position, pirates),
        *outlook,
    ]
    shared = _shared(tables, position, pirates)
    if position[col.CHEST, 0] != Chest.UNMAPPED:
        his, theirs = chase(tables, position, pirates)
        own, shared = own + his, shared + theirs
    else:
        pairs, his = prospects(tables, position, pirates)
        mutual, own = np.concatenate([mutual, pairs]), own + his
    return Features(stacked(shared, (len(rows),)), stacked(own, pirates.at.shape), mutual, floats(pirates.in_play))


@lru_cache(maxsize=8)
def _cell_features(tables: IslandTables) -> Floats:
    """What is true of a cell whatever the position."""
    island, steps = tables.island, tables.steps
    land, to_sites = tables.numbers(sorted(island.land)), steps[:, tables.sites]
    alone = [
        (cell in island.water, cell in island.crossings_from, len(land_beside(island, cell)) / 6)
        for cell in tables.cells
    ]
    return floats(
        [
            *np.array([*alone, (0, 0, 0)]).T,
            np.minimum((tables.sight[land] == 0).sum(axis=0) / 20, 2),  # how open it lies
            np.minimum(AIM[1].take(tables.sight[land]).sum(axis=0, dtype=float) / 60, 2),
            (steps[:, land] <= 4).sum(axis=1) / 30,  # how much room he has
            np.minimum(steps[:, land].mean(axis=1) / 20, 3),
            np.minimum(to_sites.mean(axis=1) / 20, 3),
            NEARNESS[2, to_sites].mean(axis=1, dtype=float) * 3,
            *NEARNESS[:, steps[:, tables.mortar]],
            *NEARNESS[2:, steps[:, tables.exits[BOATS]]],
        ]
    )


@lru_cache(maxsize=8)
def _boat_features(tables: IslandTables) -> Floats:
    """By the boats in the game and the cell: how he lies for a flight from whichever site, to the exit nearest it."""
    found, from_sites = [], tables.steps[tables.sites[:, None], tables.exits].astype(float)
    for is_open in np.column_stack([col.OPEN_BOATS.T, [True] * (1 << BOATS)]):
        costs = np.where(is_open, from_sites + tables.detours, 2 * OUT_OF_REACH)
        flights, exits = costs.min(axis=1), tables.exits[costs.argmin(axis=1)]
        to_a_boat = tables.steps[:, tables.exits[:BOATS][is_open[:BOATS]]].min(axis=1, initial=OUT_OF_REACH)
        to_spare = squashed(flights + 8 - tables.to_a_line[:, exits]).mean(axis=1)
        found.append([*NEARNESS[2:, to_a_boat], to_spare, np.full(len(to_spare), min(flights.mean() / 12, 3))])
    return floats(np.concatenate(found, axis=1))


def _condition(tables: IslandTables, position: Ints, pirates: Pirates) -> list[Feature]:
    """How he is, and what he has."""
    to_heap = between(tables.steps, pirates.at, position[col.WASHED_UP_AT])
    return [
        _LYING.take(pirates.lying, axis=1),
        pirates.level == col.DECKHAND,
        pirates.level == col.CAPTAIN,
        pirates.pieces / PIECES,
        pirates.pieces > 0,
        pirates.pieces == PIECES,
        pirates.knows,
        pirates.swept,
        pirates.wait == 0,
        pirates.wait,
        pirates.extra_turns / MAX_EXTRA_TURNS,
        tables.drowning[pirates.at, pirates.idle.astype(np.intp)],
        tables.drowning[pirates.at, position[col.WOUND_TURNS]],
        NEARNESS[1:3].take(to_heap, axis=1),
        first_there(to_heap + pirates.delay(), pirates.in_play * (position[col.WASHED_UP] > 0)),
    ]


def _shared(tables: IslandTables, position: Ints, pirates: Pirates) -> list[Feature]:
    return [
        np.ones(1),  # gives every layer its bias
        _CHEST.take(position[col.CHEST], axis=1),
        position[col.RAFT_IS] == Raft.GONE,
        col.OPEN_BOATS.sum(axis=0).take(position[col.BOATS]) / 4,
        position[col.EXTRA_TURNS] / MAX_EXTRA_TURNS,
        position[col.WASHED_UP] / PIECES,
        position[col.WASHED_UP] > 0,
        position[col.HIT_FACES] / 2 - 1,
        position[col.LETHAL],
        1 - position[col.WOUND_TURNS] / MAX_WOUND_TURNS,
        1 - position[col.EXTRA_TURNS_GIVEN] / MAX_EXTRA_TURNS,
        2 / np.maximum(pirates.in_play.sum(axis=0), 1),
        (pirates.pieces > 0).sum(axis=0) / 3,
        np.array([min(len(tables.cells) / 300, 3)]),
        np.array([min(tables.voyage / 12, 3)]),
    ]
