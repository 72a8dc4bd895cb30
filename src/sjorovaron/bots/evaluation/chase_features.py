"""The features that are added once somebody knows the site: where the chest is going, and who can stop it."""

from typing import NamedTuple

import numpy as np

from ...engine.island_plan import BOATS
from ..odds import PIPS, SEARCHING, TURN
from . import encoding as col
from .arrays import AIM, NEARNESS, Bools, Floats, Ints, Pirates, open_exits
from .encoding import Chest, Raft
from .island_tables import OUT_OF_REACH, STOPPING, IslandTables

_RAFT_AHEAD = np.array([3, 7])  # where it will be in a turn, and in two


class _Flight(NamedTuple):
    chest_at: Ints
    to_exits: Ints
    """From the chest."""
    ways: Ints
    """The two cells that it is likeliest to be taken to: the nearest exits, or the raft's course ahead."""
    runs: Bools
    """Whether he is the runner: he has the chest, or else is the nearest to it of those who know the site."""
    runner_at: Ints


def chase(tables: IslandTables, rows: Ints, pirates: Pirates) -> list[Floats]:
    flight = _flight(tables, rows, pirates)
    groups = _race, _ambush, _way_left, _interception, _timing, _escape
    return [part for group in groups for part in group(tables, rows, pirates, flight)]


def _flight(tables: IslandTables, rows: Ints, pirates: Pirates) -> _Flight:
    holder_at = (pirates.at * pirates.holds).sum(axis=1)
    chest_at = np.where(rows[:, col.HOLDER] == col.NOBODY, rows[:, col.CHEST_AT], holder_at)
    is_open, steps = open_exits(rows), tables.steps[chest_at[:, None], tables.exits].astype(np.intp)
    costs = np.where(is_open, steps + np.array([0] * BOATS + [tables.voyage // 2]), 2 * OUT_OF_REACH)
    nearest = tables.exits[costs.argsort(axis=1, kind="stable")[:, :2]]
    ahead = tables.course.take(rows[:, col.RAFT_AT, None] + _RAFT_AHEAD, mode="clip")
    ways = np.where(rows[:, col.RAFT_IS, None] == Raft.AFLOAT, ahead, nearest)
    knower = np.where(pirates.knows, tables.steps[pirates.at, chest_at[:, None]], 2 * OUT_OF_REACH).argmin(axis=1)
    runs = pirates.holds | ((knower[:, None] == np.arange(pirates.at.shape[1])) & (pirates.knows > 0))
    return _Flight(chest_at, np.where(is_open, steps, OUT_OF_REACH), ways, runs, (pirates.at * runs).sum(axis=1))


def _race(tables: IslandTables, rows: Ints, pirates: Pirates, flight: _Flight) -> list[Floats]:
    """His way to the chest, or with it off the island."""
    landing = tables.landing[pirates.at] * open_exits(rows)[:, None]
    holds = pirates.holds[..., None]
    alongside = tables.course.take(rows[:, col.RAFT_AT, None] + np.array(PIPS), mode="clip")
    boarding = (tables.steps[pirates.at[..., None], alongside[:, None]] == 0).mean(axis=2)
    return [
        NEARNESS[tables.steps[pirates.at, flight.chest_at[:, None]]] * ~holds,
        AIM[tables.sight[pirates.at, flight.chest_at[:, None]]] * ~holds,
        NEARNESS[pirates.to_exits[..., :BOATS].min(axis=2)] * holds,
        NEARNESS[pirates.to_exits[..., BOATS]] * holds,
        np.stack([np.minimum(landing[..., :BOATS].sum(axis=2), 1), landing[..., BOATS]], axis=2) * holds,
        (boarding * (rows[:, col.CHEST, None] == Chest.ADRIFT))[..., None],
    ]


def _ambush(tables: IslandTables, rows: Ints, pirates: Pirates, flight: _Flight) -> list[Floats]:
    """Where he is in relation to each of the chest's ways out."""
    shape, chest_at, ways = (*pirates.at.shape, -1), flight.chest_at, flight.ways
    his = tables.steps[pirates.at[..., None], ways[:, None]]
    chests = tables.steps[chest_at[:, None], ways][:, None].astype(int)
    lateness = his + TURN * pirates.sitting_out[..., None] - chests
    detour = tables.steps[chest_at[:, None], pirates.at][..., None] + (his - chests)
    chasing = ~pirates.holds[..., None]
    return [
        NEARNESS[his, 1:].reshape(shape) * chasing,
        AIM[tables.sight[pirates.at[..., None], ways[:, None]]].reshape(shape) * chasing,
        np.tanh(lateness / 10) * chasing,
        NEARNESS[np.clip(detour, 0, OUT_OF_REACH), 2] * chasing,
        np.repeat(NEARNESS[chests, 2:].reshape(len(chest_at), 1, -1), shape[1], axis=1),
        np.repeat(ways[:, None, :1] == tables.exits[BOATS], shape[1], axis=1),
    ]


def _way_left(tables: IslandTables, rows: Ints, pirates: Pirates, flight: _Flight) -> list[Floats]:
    """How far he will be from his goal when the others next move, counting the turns that he has or must sit out."""
    steps = np.where(pirates.holds, pirates.to_exits.min(axis=2), tables.steps[pirates.at, flight.chest_at[:, None]])
    left = np.minimum(steps + STOPPING * (steps > 0) + TURN * (pirates.sitting_out - pirates.extra_turns), 60) / 20
    running = pirates.holds | (pirates.knows > 0)
    return [np.stack([left * running, left * ~running, np.exp(-left.clip(0)) * running], axis=2)]


def _interception(tables: IslandTables, rows: Ints, pirates: Pirates, flight: _Flight) -> list[Floats]:
    """Where he is in relation to where the runner will be in a turn, and in two."""
    hunted = rows[:, col.CHEST] == Chest.HUNTED
    start = np.where(hunted, flight.runner_at, flight.chest_at)
    goal = np.where(hunted, flight.chest_at, flight.ways[:, 0])
    ahead = np.where(rows[:, col.RAFT_IS, None] == Raft.AFLOAT, flight.ways, tables.ahead(start, goal))
    there = pirates.at[..., None], ahead[:, None]
    seen = np.concatenate([AIM[tables.sight[there]], NEARNESS[tables.steps[there], 2:3]], axis=3)
    return [seen.reshape(*pirates.at.shape, -1) * ~flight.runs[..., None]]


def _timing(tables: IslandTables, rows: Ints, pirates: Pirates, flight: _Flight) -> list[Floats]:
    """Whether he can be in time: for a shot at the raft, the boat or the digger, at the mortar, or at the jetty."""
    chest, raft, at = rows[:, col.CHEST, None], rows[:, col.RAFT_IS, None], pirates.at
    to_site = tables.steps[flight.runner_at, flight.chest_at] + STOPPING + SEARCHING - TURN * rows[:, col.EXTRA_TURNS]
    delay = np.where(chest == Chest.HUNTED, to_site[:, None], SEARCHING * (chest >= Chest.SPILLED))
    late = TURN * (pirates.sitting_out + (pirates.wait > (pirates.wait * flight.runs).sum(axis=1, keepdims=True)))
    boat = tables.exits[flight.to_exits[:, :BOATS].argmin(axis=1, keepdims=True)]
    to_boat, to_jetty = flight.to_exits[:, :BOATS].min(axis=1, keepdims=True), flight.to_exits[:, BOATS:]
    to_mortar = tables.steps[at, tables.mortar]
    voyage = _voyage_left(tables, rows)[:, None]
    # The steps that he has to spare when the chest sets off by raft, or by boat.
    by_raft = np.where(raft == Raft.AFLOAT, 0, delay + to_jetty + STOPPING) - late
    by_boat = delay + to_boat - late
    sailed = np.arange(len(tables.course)) - (len(tables.course) - voyage)[..., None]
    in_range = (by_raft[..., None] + sailed - tables.to_a_line[at][..., tables.course]) / (2 * TURN) + 1
    under_fire = (in_range.clip(0, 1) * (sailed >= 0)).sum(axis=2)
    margins = [
        (by_raft + voyage - to_mortar - 2 * TURN * (at != tables.mortar)) * (raft != Raft.GONE),
        (by_boat + 2 * TURN - tables.to_a_line[at, boat]) * (to_boat < OUT_OF_REACH),
        (by_boat - to_mortar + 2 * TURN * (at == tables.mortar)) * (to_boat < OUT_OF_REACH),
        (delay + to_jetty - late - tables.steps[at, tables.exits[BOATS]]) * (raft == Raft.MOORED),
        (delay - late - tables.to_a_line[at, flight.chest_at[:, None]]) * (chest == Chest.HUNTED),
    ]
    chasing = ~flight.runs[..., None]
    return [np.minimum(under_fire / 10, 2)[..., None] * chasing, np.tanh(np.stack(margins, axis=2) / 8) * chasing]


def _escape(tables: IslandTables, rows: Ints, pirates: Pirates, flight: _Flight) -> list[Floats]:
    """Whether he throws for the empty raft, and how far the chest has to go."""
    seats = pirates.at.shape[1]
    to_go = [
        NEARNESS[flight.to_exits[:, BOATS], 2:],
        NEARNESS[flight.to_exits[:, :BOATS].min(axis=1), 2:],
        np.minimum(_voyage_left(tables, rows), 40) / 15,
    ]
    keeps = rows[:, col.KEEPER, None, None] == np.arange(seats)[:, None]
    return [keeps, np.repeat(np.column_stack(to_go)[:, None], seats, axis=1)]


def _voyage_left(tables: IslandTables, rows: Ints) -> Ints:
    raft, ahead = rows[:, col.RAFT_IS], len(tables.course) - 1 - rows[:, col.RAFT_AT]
    return np.where(raft == Raft.AFLOAT, ahead, tables.voyage * (raft != Raft.GONE))
