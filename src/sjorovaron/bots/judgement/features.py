"""What the captain notices in a position: ways, lines of fire and holdings, and never which cell is which.

That is why he can play on any island. Everything is measured for many sketches at once, so the first axis of
each array is the position, and the next ones are pirates.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ...engine.plan import BOATS
from ...engine.state import PIECES
from ...engine.treasure import EXTRA_TURNS
from ..currents import land_beside
from ..odds import PIPS, TURN, odds_of_throwing
from . import sketch as col
from .sketch import Chest
from .survey import OUT_OF_REACH, OUT_OF_SIGHT, STOPPING, Survey

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]

_STEPS = np.arange(OUT_OF_REACH + 1)
_NEARNESS = np.stack(
    [_STEPS == 0, [odds_of_throwing(steps) for steps in _STEPS.tolist()], np.exp(-_STEPS / 7), np.exp(-_STEPS / 20)],
    axis=1,
)
"""By steps: is he there, the odds that one throw takes him there, and how near it is in two measures."""
_AIM = np.array([(throw == 0, odds_of_throwing(throw)) for throw in range(OUT_OF_SIGHT + 1)], float)
"""By sight: has he a line, and the odds that he has one after a walk."""
_LYING, _CHEST = np.eye(5), np.eye(len(Chest))
_OPEN_BOATS = (np.arange(1 << BOATS)[:, None] >> np.arange(BOATS) & 1).astype(bool)
_RAFT_AHEAD = np.array([3, 7])  # where it will be in a turn, and in two


class Features(NamedTuple):
    own: Floats
    """Of each pirate, with those of the table."""
    mutual: Floats
    """Of each pirate towards each other."""
    in_play: Floats

    def as_type(self, kind: DTypeLike) -> "Features":
        return Features(*(part.astype(kind, copy=False) for part in self))


class _Crew(NamedTuple):
    at: Ints
    lying: Ints
    """0 if he stands, else one more than the turns that he has to sit out."""
    pieces: Ints
    knows: Ints
    swept: Ints
    holds: NDArray[np.bool_]
    wait: Ints
    """How many play before him."""


def features(survey: Survey, rows: Ints) -> Features:
    """The rows are all of the battle, or all of the chase that follows, where there is more to notice."""
    pirates = rows[:, col.PIRATES :].reshape(len(rows), -1, col.PER_PIRATE)
    seats = np.arange(pirates.shape[1])
    at, lying, pieces, knows, swept = pirates.transpose(2, 0, 1)
    holds = rows[:, col.HOLDER, None] == seats
    crew = _Crew(at, lying, pieces, knows, swept, holds, (seats - rows[:, col.TURN, None]) % len(seats))
    in_play = at != survey.nowhere
    to_exits = np.where(_open_exits(rows)[:, None], survey.steps[at[..., None], survey.exits], OUT_OF_REACH)
    parts = [
        _places(survey)[at],
        *_state(survey, rows, crew),
        _NEARNESS[survey.steps[at, rows[:, col.WRECKAGE, None]], 1:],
        _NEARNESS[to_exits[..., :BOATS].min(axis=2), 2:],
        np.repeat(_table(survey, rows, crew, in_play)[:, None], len(seats), axis=1),
    ]
    if rows[0, col.CHEST] != Chest.UNMAPPED:
        prize = np.where(rows[:, col.HOLDER] == col.NOBODY, rows[:, col.PRIZE], (at * holds).sum(axis=1))
        parts += [*_race(survey, rows, crew, prize, to_exits), *_ambush(survey, rows, crew, prize)]
        parts += _way_left(survey, rows, crew, prize, to_exits)
    return Features(np.concatenate(parts, axis=2), _mutual(survey, crew), in_play.astype(float))


def _ways_out(survey: Survey, rows: Ints, prize: Ints) -> Ints:
    """The two cells that the chest is likeliest to be taken to: the nearest exits, or the raft's course ahead."""
    steps = survey.steps[prize[:, None], survey.exits] + np.array([0] * BOATS + [survey.voyage // 2])
    steps[~_open_exits(rows)] = 2 * OUT_OF_REACH
    nearest = survey.exits[steps.argsort(axis=1, kind="stable")[:, :2]]
    ahead = survey.course.take(rows[:, col.RAFT, None] + _RAFT_AHEAD, mode="clip")
    ways: Ints = np.where(rows[:, col.RAFT, None] == col.NOBODY, nearest, ahead)
    return ways


def _open_exits(rows: Ints) -> NDArray[np.bool_]:
    return np.concatenate([_OPEN_BOATS[rows[:, col.BOATS]], rows[:, col.MOORED, None] == 1], axis=1)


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
            _NEARNESS[to_sites, 2].mean(axis=1) * 3,
            _NEARNESS[steps[:, survey.number[island.mortar]]],
        ]
    )


def _state(survey: Survey, rows: Ints, crew: _Crew) -> list[Floats]:
    """How he is, and what he has."""
    seats = np.arange(crew.at.shape[1])
    his_turn = crew.wait == 0
    floats = np.maximum(crew.lying - 1, crew.swept)
    facts = [
        crew.pieces / PIECES,
        crew.pieces > 0,
        crew.knows * (rows[:, col.CHEST, None] == Chest.HUNTED),
        crew.swept,
        crew.holds,
        rows[:, col.CASTING_OFF, None] == seats,
        his_turn,
        crew.wait / len(seats),
        his_turn * rows[:, col.EXTRA_TURNS, None] / EXTRA_TURNS,
        survey.drowning[crew.at, floats],
        survey.drowning[crew.at, -1],
    ]
    return [_LYING[crew.lying], np.stack(facts, axis=2)]


def _race(survey: Survey, rows: Ints, crew: _Crew, prize: Ints, to_exits: NDArray[np.uint8]) -> list[Floats]:
    """His way to the chest, or with it off the island."""
    to_prize = survey.steps[crew.at, prize[:, None]]
    landing = survey.landing[crew.at] * _open_exits(rows)[:, None]
    holds = crew.holds[..., None]
    alongside = survey.course.take(rows[:, col.RAFT, None] + np.array(PIPS), mode="clip")
    boarding = (survey.steps[crew.at[..., None], alongside[:, None]] == 0).mean(axis=2)
    return [
        _NEARNESS[to_prize] * ~holds,
        _AIM[survey.sight[crew.at, prize[:, None]]] * ~holds,
        _NEARNESS[to_exits[..., :BOATS].min(axis=2)] * holds,
        _NEARNESS[to_exits[..., BOATS]] * holds,
        np.stack([np.minimum(landing[..., :BOATS].sum(axis=2), 1), landing[..., BOATS]], axis=2) * holds,
        (boarding * (rows[:, col.CHEST, None] == Chest.ADRIFT))[..., None],
    ]


def _way_left(survey: Survey, rows: Ints, crew: _Crew, prize: Ints, to_exits: NDArray[np.uint8]) -> list[Floats]:
    """How far he will be from his goal when the others next move, counting the turns that he has or must sit out."""
    steps = np.where(crew.holds, to_exits.min(axis=2), survey.steps[crew.at, prize[:, None]])
    turns = np.maximum(crew.lying - 1, 0) - (crew.wait == 0) * rows[:, col.EXTRA_TURNS, None]
    left = np.minimum(steps + STOPPING * (steps > 0) + TURN * turns, 60) / 20
    running = crew.holds | (crew.knows * (rows[:, col.CHEST, None] == Chest.HUNTED) > 0)
    return [np.stack([left * running, left * ~running, np.exp(-left.clip(0)) * running], axis=2)]


def _ambush(survey: Survey, rows: Ints, crew: _Crew, prize: Ints) -> list[Floats]:
    """How he lies to each of the chest's ways out."""
    shape, ways = (*crew.at.shape, -1), _ways_out(survey, rows, prize)
    his = survey.steps[crew.at[..., None], ways[:, None]]
    chests = survey.steps[prize[:, None], ways][:, None].astype(int)
    lateness = his + TURN * np.maximum(crew.lying - 1, 0)[..., None] - chests
    detour = survey.steps[prize[:, None], crew.at][..., None] + (his - chests)
    chasing = ~crew.holds[..., None]
    return [
        _NEARNESS[his, 1:].reshape(shape) * chasing,
        _AIM[survey.sight[crew.at[..., None], ways[:, None]]].reshape(shape) * chasing,
        np.tanh(lateness / 10) * chasing,
        _NEARNESS[np.clip(detour, 0, OUT_OF_REACH), 2] * chasing,
        np.repeat(_NEARNESS[chests, 2:].reshape(len(prize), 1, -1), shape[1], axis=1),
        np.repeat(ways[:, None, :1] == survey.exits[BOATS], shape[1], axis=1),
    ]


def _table(survey: Survey, rows: Ints, crew: _Crew, in_play: NDArray[np.bool_]) -> Floats:
    """What is the same for all."""
    afloat = rows[:, col.RAFT] != col.NOBODY
    to_sea = np.where(afloat, np.minimum(len(survey.course) - rows[:, col.RAFT], OUT_OF_REACH), OUT_OF_REACH)
    return np.column_stack(
        [
            _CHEST[rows[:, col.CHEST]],
            _NEARNESS[to_sea, 1:],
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


def _mutual(survey: Survey, crew: _Crew) -> Floats:
    """The first pirate axis is his own, the second the other's."""
    mine, his = crew.at[:, :, None], crew.at[:, None, :]
    first = crew.wait[:, :, None] < crew.wait[:, None, :]
    lying = crew.lying[:, None, :]
    able = ((crew.lying <= 1) & (crew.swept == 0))[:, :, None]
    upright = (lying == 0) | ((lying == 1) & ~first)  # when it is his own turn
    steps = survey.steps[mine, his]
    nearness = _NEARNESS[steps]
    aim = _AIM[survey.sight[mine, his]]
    shot = aim * (able & upright)[..., None]
    robbery = nearness[..., 1:2] * (able & ~upright)[..., None]
    towards = np.concatenate([shot, robbery, aim[..., 1:], _lead(crew, steps)[..., None]], axis=3)
    return np.concatenate([nearness, towards, towards.transpose(0, 2, 1, 3), first[..., None]], axis=3)


def _lead(crew: _Crew, steps: NDArray[np.uint8]) -> Floats:
    """Whether he would be the first to reach the other, from -1 to 1."""
    seats = crew.at.shape[1]
    delay = TURN * (np.maximum(crew.lying - 1, 0) + crew.wait / seats)
    arrival = steps + delay[..., None] + np.eye(seats) * OUT_OF_REACH
    first = arrival.min(axis=1, keepdims=True)
    second = np.where(arrival == first, np.inf, arrival).min(axis=1, keepdims=True)
    lead: Floats = np.tanh((np.where(arrival == first, second, first) - arrival) / 6)
    return lead
