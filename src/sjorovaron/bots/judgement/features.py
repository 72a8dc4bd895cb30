"""What the captain notices in a position: ways, lines of fire and holdings, and never which cell is which.

That is why he can play on any island. Everything is measured for many sketches at once, so the first axis of
each array is the position, and the next ones are pirates.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ...engine.plan import BOATS
from ...engine.rules import EXTRA_TURNS, PIECES, TURNS_TO_SIT_OUT
from ..currents import land_beside
from ..odds import PIPS, TURN
from . import sketch as col
from .chase import chase
from .measures import AIM, NEARNESS, STEPS, Bools, Crew, Floats, Ints
from .sketch import Chest
from .survey import OUT_OF_REACH, Survey

_LYING, _CHEST = np.eye(5), np.eye(len(Chest))
_REACHING = np.zeros((EXTRA_TURNS + 1, len(STEPS)))
"""By walks and steps: the odds that he gets that far."""
for _walks in range(1, len(_REACHING)):
    _REACHING[_walks] = np.mean([np.where(pips >= STEPS, 1, _REACHING[_walks - 1, STEPS - pips]) for pips in PIPS], 0)


class Features(NamedTuple):
    own: Floats
    """Of each pirate, with those of the table."""
    mutual: Floats
    """Of each pirate towards each other."""
    in_play: Floats

    def as_type(self, kind: DTypeLike) -> "Features":
        return Features(*(part.astype(kind, copy=False) for part in self))


def features(survey: Survey, rows: Ints) -> Features:
    """The rows are all of the battle, or all of the chase that follows, where there is more to notice."""
    crew = Crew.of(survey, rows)
    in_play = crew.at != survey.nowhere
    parts = [
        _places(survey)[crew.at],
        *_state(survey, rows, crew),
        NEARNESS[survey.steps[crew.at, rows[:, col.WRECKAGE, None]], 1:],
        NEARNESS[crew.to_exits[..., :BOATS].min(axis=2), 2:],
        np.repeat(_table(survey, rows, crew, in_play)[:, None], in_play.shape[1], axis=1),
    ]
    if rows[0, col.CHEST] != Chest.UNMAPPED:
        parts += chase(survey, rows, crew)
    return Features(np.concatenate(parts, axis=2), _mutual(survey, crew), in_play.astype(float))


@lru_cache(maxsize=8)
def _places(survey: Survey) -> Floats:
    """What is true of a cell whatever the position."""
    island, steps = survey.island, survey.steps
    to_sites = steps[:, survey.sites]
    alone = [
        (cell in island.water, cell in island.crossings_from, len(land_beside(island, cell)) / 6)
        for cell in survey.cells
    ]
    return np.column_stack(
        [
            np.array([*alone, (0, 0, 0)]),
            np.minimum((survey.sight == 0).sum(axis=0) / 30, 2),  # how open it lies
            np.minimum(to_sites.mean(axis=1) / 20, 2),
            NEARNESS[to_sites, 2].mean(axis=1) * 3,
            NEARNESS[steps[:, survey.mortar]],
        ]
    )


def _state(survey: Survey, rows: Ints, crew: Crew) -> list[Floats]:
    """How he is, and what he has."""
    seats = np.arange(crew.at.shape[1])
    facts = [
        crew.pieces / PIECES,
        crew.pieces > 0,
        crew.knows,
        crew.swept,
        crew.holds,
        rows[:, col.CASTING_OFF, None] == seats,
        crew.wait == 0,
        crew.wait / len(seats),
        crew.extra_turns / EXTRA_TURNS,
        survey.drowning[crew.at, np.maximum(crew.sitting_out, crew.swept)],
        survey.drowning[crew.at, -1],
    ]
    return [_LYING[crew.lying], np.stack(facts, axis=2)]


def _table(survey: Survey, rows: Ints, crew: Crew, in_play: Bools) -> Floats:
    """What is the same for all."""
    afloat = rows[:, col.RAFT] != col.NOBODY
    to_sea = np.where(afloat, np.minimum(len(survey.course) - rows[:, col.RAFT], OUT_OF_REACH), OUT_OF_REACH)
    return np.column_stack(
        [
            _CHEST[rows[:, col.CHEST]],
            NEARNESS[to_sea, 1:],
            to_sea <= len(survey.island.sea_marks),
            rows[:, col.EXTRA_TURNS] / EXTRA_TURNS,
            rows[:, col.CASTING_OFF] != col.NOBODY,
            rows[:, col.WASHED_UP] / PIECES,
            rows[:, col.HIT_FACES] / 2 - 1,
            rows[:, col.LETHAL],
            1 / np.maximum(in_play.sum(axis=1), 1) * 2,
            (crew.pieces > 0).sum(axis=1) / 3,
        ]
    )


def _mutual(survey: Survey, crew: Crew) -> Floats:
    """The first pirate axis is his own, the second the other's."""
    mine, his = crew.at[:, :, None], crew.at[:, None, :]
    first = crew.wait[:, :, None] < crew.wait[:, None, :]
    lying = crew.lying[:, None, :]
    able = ((crew.lying <= 1) & (crew.swept == 0))[:, :, None]
    upright = (lying == 0) | ((lying == 1) & ~first)  # when it is his own turn
    steps = survey.steps[mine, his]
    nearness = NEARNESS[steps]
    aim = AIM[survey.sight[mine, his]]
    shot = aim * (able & upright)[..., None]
    robbery = nearness[..., 1:2] * (able & ~upright)[..., None]
    towards = np.concatenate([shot, robbery, aim[..., 1:], _lead(crew, steps)[..., None]], axis=3)
    # The walks that he has before the other gets up. One who stands is taken to be hit now.
    walks = np.where(lying > 0, lying - 1 + first, TURNS_TO_SIT_OUT + 1)
    in_time = _REACHING[np.clip(walks + (crew.extra_turns - crew.sitting_out)[..., None], 0, EXTRA_TURNS), steps]
    odds = np.stack([first, in_time, in_time.transpose(0, 2, 1)], axis=3)
    return np.concatenate([nearness, towards, towards.transpose(0, 2, 1, 3), odds], axis=3)


def _lead(crew: Crew, steps: NDArray[np.uint8]) -> Floats:
    """Whether he would be the first to reach the other, from -1 to 1."""
    seats = crew.at.shape[1]
    arrival = steps + TURN * (crew.sitting_out + crew.wait / seats)[..., None] + np.eye(seats) * OUT_OF_REACH
    first, second = arrival[:, :1], np.full_like(arrival[:, :1], np.inf)
    for seat in range(1, seats):  # NumPy is slow to sort, or find the least of, many short rows
        his = arrival[:, seat, None]
        first, second = np.minimum(first, his), np.minimum(second, np.maximum(first, his))
    lead: Floats = np.tanh((np.where(arrival == first, second, first) - arrival) / 6)
    return lead
