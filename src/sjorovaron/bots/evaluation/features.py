"""The network's inputs: distances, lines of fire and holdings, and never which cell is which.

That is why it works on any island. Many positions are measured at once, so the first axis of each array is the
position, and the next ones are pirates.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ...engine.island_plan import BOATS
from ...engine.rules import MAX_EXTRA_TURNS, MAX_WOUND_TURNS, PIECES
from ..heuristic.currents import land_beside
from ..odds import PIPS, TURN
from . import encoding as col
from .arrays import AIM, NEARNESS, STEPS, Bools, Floats, Ints, Pirates
from .chase_features import chase
from .encoding import Chest
from .island_tables import OUT_OF_REACH, IslandTables

_LYING, _CHEST = np.eye(5), np.eye(len(Chest))
_REACHING = np.zeros((MAX_EXTRA_TURNS + 1, len(STEPS)))
"""By walks and steps: the odds that he gets that far."""
for _walks in range(1, len(_REACHING)):
    _REACHING[_walks] = np.mean([np.where(pips >= STEPS, 1, _REACHING[_walks - 1, STEPS - pips]) for pips in PIPS], 0)


class Features(NamedTuple):
    own: Floats
    """Of each pirate, with those that all share."""
    mutual: Floats
    """Of each pirate towards each other."""
    in_play: Floats

    def as_type(self, kind: DTypeLike) -> "Features":
        return Features(*(part.astype(kind, copy=False) for part in self))


def features(tables: IslandTables, rows: Ints) -> Features:
    """The rows are all of the battle, or all of the chase that follows, which has more features."""
    pirates = Pirates.of(tables, rows)
    in_play = pirates.at != tables.nowhere
    parts = [
        _cell_features(tables)[pirates.at],
        *_condition(tables, rows, pirates),
        NEARNESS[tables.steps[pirates.at, rows[:, col.WASHED_UP_AT, None]], 1:],
        NEARNESS[pirates.to_exits[..., :BOATS].min(axis=2), 2:],
        np.repeat(_shared(tables, rows, pirates, in_play)[:, None], in_play.shape[1], axis=1),
    ]
    if rows[0, col.CHEST] != Chest.UNMAPPED:
        parts += chase(tables, rows, pirates)
    return Features(np.concatenate(parts, axis=2), _mutual(tables, pirates), in_play.astype(float))


@lru_cache(maxsize=8)
def _cell_features(tables: IslandTables) -> Floats:
    """What is true of a cell whatever the position."""
    island, steps = tables.island, tables.steps
    to_sites = steps[:, tables.sites]
    alone = [
        (cell in island.water, cell in island.crossings_from, len(land_beside(island, cell)) / 6)
        for cell in tables.cells
    ]
    return np.column_stack(
        [
            np.array([*alone, (0, 0, 0)]),
            np.minimum((tables.sight == 0).sum(axis=0) / 30, 2),  # how open it lies
            np.minimum(to_sites.mean(axis=1) / 20, 2),
            NEARNESS[to_sites, 2].mean(axis=1) * 3,
            NEARNESS[steps[:, tables.mortar]],
        ]
    )


def _condition(tables: IslandTables, rows: Ints, pirates: Pirates) -> list[Floats]:
    """How he is, and what he has."""
    seats = np.arange(pirates.at.shape[1])
    facts = [
        pirates.pieces / PIECES,
        pirates.pieces > 0,
        pirates.knows,
        pirates.swept,
        pirates.holds,
        rows[:, col.CASTING_OFF, None] == seats,
        pirates.wait == 0,
        pirates.wait / len(seats),
        pirates.extra_turns / MAX_EXTRA_TURNS,
        tables.drowning[pirates.at, np.maximum(pirates.sitting_out, pirates.swept)],
        tables.drowning[pirates.at, -1],
    ]
    return [_LYING[pirates.lying], np.stack(facts, axis=2)]


def _shared(tables: IslandTables, rows: Ints, pirates: Pirates, in_play: Bools) -> Floats:
    """What is the same for all."""
    afloat = rows[:, col.RAFT_AT] != col.NOBODY
    to_sea = np.where(afloat, np.minimum(len(tables.course) - rows[:, col.RAFT_AT], OUT_OF_REACH), OUT_OF_REACH)
    return np.column_stack(
        [
            _CHEST[rows[:, col.CHEST]],
            NEARNESS[to_sea, 1:],
            to_sea <= len(tables.island.sea_marks),
            rows[:, col.EXTRA_TURNS] / MAX_EXTRA_TURNS,
            rows[:, col.CASTING_OFF] != col.NOBODY,
            rows[:, col.WASHED_UP] / PIECES,
            rows[:, col.HIT_FACES] / 2 - 1,
            rows[:, col.LETHAL],
            1 / np.maximum(in_play.sum(axis=1), 1) * 2,
            (pirates.pieces > 0).sum(axis=1) / 3,
        ]
    )


def _mutual(tables: IslandTables, pirates: Pirates) -> Floats:
    """The first pirate axis is his own, the second the other's."""
    mine, his = pirates.at[:, :, None], pirates.at[:, None, :]
    first = pirates.wait[:, :, None] < pirates.wait[:, None, :]
    lying = pirates.lying[:, None, :]
    able = ((pirates.lying <= 1) & (pirates.swept == 0))[:, :, None]
    upright = (lying == 0) | ((lying == 1) & ~first)  # when it is his own turn
    steps = tables.steps[mine, his]
    nearness = NEARNESS[steps]
    aim = AIM[tables.sight[mine, his]]
    shot = aim * (able & upright)[..., None]
    robbery = nearness[..., 1:2] * (able & ~upright)[..., None]
    towards = np.concatenate([shot, robbery, aim[..., 1:], _lead(pirates, steps)[..., None]], axis=3)
    # The walks that he has before the other gets up. One who stands is taken to be hit now.
    walks = np.where(lying > 0, lying - 1 + first, MAX_WOUND_TURNS + 1)
    walks = walks + (pirates.extra_turns - pirates.sitting_out)[..., None]
    in_time = _REACHING[np.clip(walks, 0, MAX_EXTRA_TURNS), steps]
    odds = np.stack([first, in_time, in_time.transpose(0, 2, 1)], axis=3)
    return np.concatenate([nearness, towards, towards.transpose(0, 2, 1, 3), odds], axis=3)


def _lead(pirates: Pirates, steps: NDArray[np.uint8]) -> Floats:
    """Whether he would be the first to reach the other, from -1 to 1."""
    seats = pirates.at.shape[1]
    arrival = steps + TURN * (pirates.sitting_out + pirates.wait / seats)[..., None] + np.eye(seats) * OUT_OF_REACH
    first, second = arrival[:, :1], np.full_like(arrival[:, :1], np.inf)
    for seat in range(1, seats):  # NumPy is slow to sort, or find the least of, many short rows
        his = arrival[:, seat, None]
        first, second = np.minimum(first, his), np.minimum(second, np.maximum(first, his))
    lead: Floats = np.tanh((np.where(arrival == first, second, first) - arrival) / 6)
    return lead
