"""What more there is to notice once somebody knows the site: where the chest is going, and who can stop it."""

from typing import NamedTuple

import numpy as np

from ...engine.plan import BOATS
from ..odds import PIPS, TURN
from . import sketch as col
from .measures import AIM, NEARNESS, Bools, Crew, Floats, Ints, open_exits
from .sketch import Chest, Raft
from .survey import OUT_OF_REACH, STOPPING, Survey

SEARCHING = 2 * TURN  # the steps that it costs to dig or drag for the chest
_RAFT_AHEAD = np.array([3, 7])  # where it will be in a turn, and in two


class _Flight(NamedTuple):
    prize: Ints
    """Where the chest is."""
    to_exits: Ints
    """From there."""
    ways: Ints
    """The two cells that it is likeliest to be taken to: the nearest exits, or the raft's course ahead."""
    runs: Bools
    """He has it, or else is the nearest to it of those who know."""
    runner_at: Ints


def chase(survey: Survey, rows: Ints, crew: Crew) -> list[Floats]:
    flight = _flight(survey, rows, crew)
    notices = _race, _ambush, _way_left, _waylaying, _timing, _getaway
    return [part for notice in notices for part in notice(survey, rows, crew, flight)]


def _flight(survey: Survey, rows: Ints, crew: Crew) -> _Flight:
    prize = np.where(rows[:, col.HOLDER] == col.NOBODY, rows[:, col.PRIZE], (crew.at * crew.holds).sum(axis=1))
    is_open, steps = open_exits(rows), survey.steps[prize[:, None], survey.exits].astype(np.intp)
    costs = np.where(is_open, steps + np.array([0] * BOATS + [survey.voyage // 2]), 2 * OUT_OF_REACH)
    nearest = survey.exits[costs.argsort(axis=1, kind="stable")[:, :2]]
    ahead = survey.course.take(rows[:, col.RAFT, None] + _RAFT_AHEAD, mode="clip")
    ways = np.where(rows[:, col.RAFT_IS, None] == Raft.AFLOAT, ahead, nearest)
    knower = np.where(crew.knows, survey.steps[crew.at, prize[:, None]], 2 * OUT_OF_REACH).argmin(axis=1)
    runs = crew.holds | ((knower[:, None] == np.arange(crew.at.shape[1])) & (crew.knows > 0))
    return _Flight(prize, np.where(is_open, steps, OUT_OF_REACH), ways, runs, (crew.at * runs).sum(axis=1))


def _race(survey: Survey, rows: Ints, crew: Crew, flight: _Flight) -> list[Floats]:
    """His way to the chest, or with it off the island."""
    landing = survey.landing[crew.at] * open_exits(rows)[:, None]
    holds = crew.holds[..., None]
    alongside = survey.course.take(rows[:, col.RAFT, None] + np.array(PIPS), mode="clip")
    boarding = (survey.steps[crew.at[..., None], alongside[:, None]] == 0).mean(axis=2)
    return [
        NEARNESS[survey.steps[crew.at, flight.prize[:, None]]] * ~holds,
        AIM[survey.sight[crew.at, flight.prize[:, None]]] * ~holds,
        NEARNESS[crew.to_exits[..., :BOATS].min(axis=2)] * holds,
        NEARNESS[crew.to_exits[..., BOATS]] * holds,
        np.stack([np.minimum(landing[..., :BOATS].sum(axis=2), 1), landing[..., BOATS]], axis=2) * holds,
        (boarding * (rows[:, col.CHEST, None] == Chest.ADRIFT))[..., None],
    ]


def _ambush(survey: Survey, rows: Ints, crew: Crew, flight: _Flight) -> list[Floats]:
    """How he lies to each of the chest's ways out."""
    shape, prize, ways = (*crew.at.shape, -1), flight.prize, flight.ways
    his = survey.steps[crew.at[..., None], ways[:, None]]
    chests = survey.steps[prize[:, None], ways][:, None].astype(int)
    lateness = his + TURN * crew.sitting_out[..., None] - chests
    detour = survey.steps[prize[:, None], crew.at][..., None] + (his - chests)
    chasing = ~crew.holds[..., None]
    return [
        NEARNESS[his, 1:].reshape(shape) * chasing,
        AIM[survey.sight[crew.at[..., None], ways[:, None]]].reshape(shape) * chasing,
        np.tanh(lateness / 10) * chasing,
        NEARNESS[np.clip(detour, 0, OUT_OF_REACH), 2] * chasing,
        np.repeat(NEARNESS[chests, 2:].reshape(len(prize), 1, -1), shape[1], axis=1),
        np.repeat(ways[:, None, :1] == survey.exits[BOATS], shape[1], axis=1),
    ]


def _way_left(survey: Survey, rows: Ints, crew: Crew, flight: _Flight) -> list[Floats]:
    """How far he will be from his goal when the others next move, counting the turns that he has or must sit out."""
    steps = np.where(crew.holds, crew.to_exits.min(axis=2), survey.steps[crew.at, flight.prize[:, None]])
    left = np.minimum(steps + STOPPING * (steps > 0) + TURN * (crew.sitting_out - crew.extra_turns), 60) / 20
    running = crew.holds | (crew.knows > 0)
    return [np.stack([left * running, left * ~running, np.exp(-left.clip(0)) * running], axis=2)]


def _waylaying(survey: Survey, rows: Ints, crew: Crew, flight: _Flight) -> list[Floats]:
    """How he lies to where the runner will be in a turn, and in two."""
    hunted = rows[:, col.CHEST] == Chest.HUNTED
    start, goal = np.where(hunted, flight.runner_at, flight.prize), np.where(hunted, flight.prize, flight.ways[:, 0])
    ahead = np.where(rows[:, col.RAFT_IS, None] == Raft.AFLOAT, flight.ways, survey.ahead(start, goal))
    there = crew.at[..., None], ahead[:, None]
    seen = np.concatenate([AIM[survey.sight[there]], NEARNESS[survey.steps[there], 2:3]], axis=3)
    return [seen.reshape(*crew.at.shape, -1) * ~flight.runs[..., None]]


def _timing(survey: Survey, rows: Ints, crew: Crew, flight: _Flight) -> list[Floats]:
    """Whether he can be in time: for a shot at the raft, the boat or the digger, at the mortar, or at the jetty."""
    chest, raft, at = rows[:, col.CHEST, None], rows[:, col.RAFT_IS, None], crew.at
    to_site = survey.steps[flight.runner_at, flight.prize] + STOPPING + SEARCHING - TURN * rows[:, col.EXTRA_TURNS]
    delay = np.where(chest == Chest.HUNTED, to_site[:, None], SEARCHING * (chest >= Chest.SPILLED))
    late = TURN * (crew.sitting_out + (crew.wait > (crew.wait * flight.runs).sum(axis=1, keepdims=True)))
    boat = survey.exits[flight.to_exits[:, :BOATS].argmin(axis=1, keepdims=True)]
    to_boat, to_jetty = flight.to_exits[:, :BOATS].min(axis=1, keepdims=True), flight.to_exits[:, BOATS:]
    to_mortar = survey.steps[at, survey.mortar]
    voyage = _voyage_left(survey, rows)[:, None]
    # The steps that he has to spare when the chest sets off by raft, or by boat.
    by_raft = np.where(raft == Raft.AFLOAT, 0, delay + to_jetty + STOPPING) - late
    by_boat = delay + to_boat - late
    sailed = np.arange(len(survey.course)) - (len(survey.course) - voyage)[..., None]
    in_range = (by_raft[..., None] + sailed - survey.to_a_line[at][..., survey.course]) / (2 * TURN) + 1
    under_fire = (in_range.clip(0, 1) * (sailed >= 0)).sum(axis=2)
    margins = [
        (by_raft + voyage - to_mortar - 2 * TURN * (at != survey.mortar)) * (raft != Raft.GONE),
        (by_boat + 2 * TURN - survey.to_a_line[at, boat]) * (to_boat < OUT_OF_REACH),
        (by_boat - to_mortar + 2 * TURN * (at == survey.mortar)) * (to_boat < OUT_OF_REACH),
        (delay + to_jetty - late - survey.steps[at, survey.exits[BOATS]]) * (raft == Raft.MOORED),
        (delay - late - survey.to_a_line[at, flight.prize[:, None]]) * (chest == Chest.HUNTED),
    ]
    chasing = ~flight.runs[..., None]
    return [np.minimum(under_fire / 10, 2)[..., None] * chasing, np.tanh(np.stack(margins, axis=2) / 8) * chasing]


def _getaway(survey: Survey, rows: Ints, crew: Crew, flight: _Flight) -> list[Floats]:
    """Whether he throws for the empty raft, and how far the chest has to go."""
    seats = crew.at.shape[1]
    to_go = [
        NEARNESS[flight.to_exits[:, BOATS], 2:],
        NEARNESS[flight.to_exits[:, :BOATS].min(axis=1), 2:],
        np.minimum(_voyage_left(survey, rows), 40) / 15,
    ]
    keeps = rows[:, col.KEEPER, None, None] == np.arange(seats)[:, None]
    return [keeps, np.repeat(np.column_stack(to_go)[:, None], seats, axis=1)]


def _voyage_left(survey: Survey, rows: Ints) -> Ints:
    raft, ahead = rows[:, col.RAFT_IS], len(survey.course) - 1 - rows[:, col.RAFT]
    return np.where(raft == Raft.AFLOAT, ahead, survey.voyage * (raft != Raft.GONE))
