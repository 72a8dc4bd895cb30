"""The features that are added once somebody knows the site: where the chest is going, and who can stop it.

It has three ways off the island: the two nearest boats, and the raft. Along each, this counts the shots that every
pursuer can be in time for. The network learns how far to trust the count.
"""

from typing import NamedTuple

import numpy as np

from ...engine.island_plan import BOATS
from ..odds import PIPS, SEARCHING, TURN
from . import encoding as col
from .arrays import (
    AIM,
    NEARNESS,
    NOT_THERE,
    WALKS,
    Bools,
    Feature,
    Floats,
    Ints,
    Pirates,
    between,
    first_there,
    floats,
    in_time,
    squashed,
)
from .encoding import Chest, Raft
from .flight_features import flight
from .island_tables import OUT_OF_REACH, WAYPOINTS, IslandTables

VOYAGE = 20  # cells of the raft's course, as far as he looks

_ON_THE_WAY = floats(NOT_THERE[1 : WAYPOINTS + 1])
_stops = [1.0]  # by cells ahead: the odds that some throw ends there
for _ in range(VOYAGE):
    _stops.append(sum(_stops[-len(PIPS) :]) / len(PIPS))
_AHEAD, _STOPS = np.arange(1, VOYAGE + 1)[:, None], floats(_stops[1:])[:, None]


class _Runner(NamedTuple):
    """He who has the chest, or is the nearest to having it. For an empty raft, he who throws for it."""

    is_he: Bools
    chasing: Bools
    turns: Floats
    """Each pirate's, before the runner's next. Below 0 if he is still idle then."""
    extra_turns: Floats

    def pursuers_turns(self, runners_turns: Floats) -> Floats:
        """Those that each has had when the runner has had so many, and is about to play again."""
        turns: Floats = np.maximum(runners_turns - self.extra_turns, 0)[..., None, :] + self.turns
        return turns * self.chasing


def chase(tables: IslandTables, position: Ints, pirates: Pirates) -> tuple[list[Feature], list[Feature]]:
    """Each pirate's, and those that all share."""
    floats_left = pirates.idle.astype(np.intp)
    drowns = floats(tables.drowning[pirates.at, floats_left]) * tables.is_water.take(pirates.at)
    pirates = pirates._replace(at=tables.floats_to[pirates.at, floats_left])
    chest, held = position[col.CHEST], position[col.HOLDER] != col.NOBODY
    chest_at = np.where(held, (pirates.at * pirates.holds).sum(axis=0), position[col.CHEST_AT])
    to_chest = between(tables.steps, pirates.at, chest_at)
    runner = _runner(position, pirates, to_chest)
    his_way = (to_chest * runner.is_he).sum(axis=0, dtype=np.intp) * ~held * (chest != Chest.ADRIFT)
    searching = floats(((chest == Chest.HUNTED) | (chest >= Chest.SPILLED)) * SEARCHING / TURN)
    resting = (pirates.idle * runner.is_he).sum(axis=0) * (chest != Chest.ADRIFT)
    setting_off = resting + WALKS.take(his_way) + searching  # in the runner's turns

    start, site = (pirates.at * runner.is_he).sum(axis=0), tables.goals.take(chest_at)
    to_the_site = _road(tables, pirates, runner, start, site, his_way * (chest == Chest.HUNTED), resting)
    at_the_chest = _ambush(tables, pirates, runner.pursuers_turns(setting_off), chest_at)
    own, shared = _ways_out(tables, position, pirates, runner, chest_at, setting_off)
    turns = setting_off - runner.extra_turns + runner.turns
    his, theirs = flight(tables, position, pirates, chest_at, runner.is_he, turns, drowns)

    alongside = tables.course.take(position[col.RAFT_AT] + _AHEAD[: len(PIPS), None], mode="clip")
    afloat = position[col.RAFT_IS] == Raft.AFLOAT
    own += [
        *his,
        *to_the_site,
        *at_the_chest,
        pirates.holds,
        runner.is_he,
        NEARNESS.take(to_chest, axis=1) * ~pirates.holds,
        AIM.take(between(tables.sight, pirates.at, chest_at), axis=1) * (runner.chasing & (pirates.idle == 0)),
        first_there(to_chest + pirates.delay(), pirates.in_play & ~pirates.holds),
        (between(tables.steps, pirates.at, alongside) == 0).sum(axis=0) / len(PIPS) * (chest == Chest.ADRIFT),
        (between(tables.sight, pirates.at, alongside) == 0).sum(axis=0) / len(PIPS) * (afloat & runner.chasing),
    ]
    shared += [
        *theirs,
        NEARNESS.take(his_way, axis=1),
        np.minimum(setting_off - runner.extra_turns, 12) / 4,
        to_the_site[0].sum(axis=0) / 4,
        at_the_chest[0].sum(axis=0),
        position[col.CASTING_OFF] != col.NOBODY,
        (position[col.LETHAL] > 0) & (chest != Chest.HUNTED),
    ]
    return own, shared


def _runner(position: Ints, pirates: Pirates, to_chest: Feature) -> _Runner:
    chest, seats = position[col.CHEST], np.arange(len(pirates.at))[:, None]
    may_take_it = np.where(chest == Chest.HUNTED, pirates.knows, pirates.in_play)
    nearest = np.where(may_take_it, to_chest + pirates.delay(), np.inf).argmin(axis=0)
    named = np.where(chest == Chest.ADRIFT, position[col.KEEPER], position[col.HOLDER])
    is_he = seats == np.where(named == col.NOBODY, nearest, named)
    first = pirates.wait < (pirates.wait * is_he).sum(axis=0)
    chasing = pirates.in_play & (~is_he | (chest == Chest.ADRIFT))
    return _Runner(
        is_he, chasing, first + pirates.extra_turns - pirates.idle, (pirates.extra_turns * is_he).sum(axis=0)
    )


def _ways_out(
    tables: IslandTables, position: Ints, pirates: Pirates, runner: _Runner, chest_at: Ints, setting_off: Floats
) -> tuple[list[Feature], list[Feature]]:
    """The first axis is the way."""
    raft, boats = position[col.RAFT_IS], col.OPEN_BOATS.take(position[col.BOATS], axis=1)
    to_boats = np.where(boats, between(tables.steps, chest_at, tables.exits[:BOATS, None]), OUT_OF_REACH)
    ways = np.vstack([to_boats.argsort(axis=0, kind="stable")[:2], np.full_like(chest_at, BOATS)])
    is_open = np.vstack([np.take_along_axis(boats, ways[:2], axis=0) & (raft != Raft.AFLOAT), raft != Raft.GONE])
    exits, on_foot = tables.exits.take(ways), is_open & (raft != Raft.AFLOAT)
    steps = between(tables.steps, chest_at, exits) * on_foot

    road = _road(tables, pirates, runner, chest_at, len(tables.sites) + ways, steps, setting_off)
    arrival = setting_off + WALKS.take(steps)
    # Whoever casts off has lost his extra turns (M3).
    turns = runner.pursuers_turns(np.maximum(arrival, np.minimum(steps, 1) + runner.extra_turns))
    at_the_exit = [each * on_foot[:, None] for each in _ambush(tables, pirates, turns, exits)]
    voyage, sea_marks, to_sea = _voyage(tables, position, pirates, runner, arrival[-1])
    turns[-1] = runner.pursuers_turns(arrival[-1] + WALKS.take(np.maximum(to_sea - 1, 0)))
    to_mortar = between(tables.steps, pirates.at, tables.mortar)
    mortar = in_time(turns - (to_mortar > 0), to_mortar) * is_open[:, None]

    shots = road[0] + at_the_exit[0]
    shots[:2] += (1 - at_the_exit[0][:2]) * mortar[:2]
    shots[-1] += voyage[0] + mortar[-1] * sea_marks
    in_all = shots.sum(axis=1)
    unhurt = 1 / (1 + in_all * floats(-np.log1p(-np.arange(6) / 6) / 4).take(position[col.HIT_FACES]))
    unhurt = (unhurt * unhurt) * (unhurt * unhurt) * is_open  # about the odds of a miss, to the power of the shots
    likely = first_there(steps + floats(tables.detours).take(ways) + TURN * in_all, is_open)

    by_way = [*road, *at_the_exit, mortar, shots / 2]
    own = [*by_way[:2], *by_way[4:], *((each * likely[:, None]).sum(axis=0) for each in by_way), *voyage]
    shared = [
        is_open,
        NEARNESS.take(steps, axis=1) * on_foot,
        tables.landing[chest_at, ways] * on_foot,
        np.minimum(in_all / 4, 3),
        unhurt,
        unhurt.max(axis=0),
        (unhurt * likely).sum(axis=0),
        likely,
        NEARNESS[1:].take(to_sea, axis=1) * (raft == Raft.AFLOAT),
        (to_sea <= len(tables.island.sea_marks)) & (raft == Raft.AFLOAT),
    ]
    return own, shared


def _road(
    tables: IslandTables, pirates: Pirates, runner: _Runner, start: Ints, goal: Ints, steps: Feature, delay: Floats
) -> list[Floats]:
    """On the runner's walk to a goal: the shots that each can get, how often he can reach him, and the first shots."""
    walks = floats(np.arange(1, WAYPOINTS + 1)).reshape(-1, *[1] * goal.ndim)
    turns, on_the_way = runner.pursuers_turns(delay + walks), _ON_THE_WAY.take(steps, axis=1)[..., None, :]
    waypoints = tables.waypoints.take(goal * len(tables.number) + start, axis=1)[..., None, :]
    on_the_way *= (delay + walks > runner.extra_turns)[..., None, :]
    shots = in_time(turns, between(tables.to_a_line, pirates.at, waypoints)) * on_the_way
    reaches = in_time(turns, between(tables.steps, pirates.at, waypoints)) * on_the_way
    return [shots.sum(axis=0), reaches.sum(axis=0), shots[0], shots[1]]


def _ambush(tables: IslandTables, pirates: Pirates, turns: Floats, cell: Ints) -> list[Floats]:
    """With so many turns: the odds of a shot at the cell, the steps to spare in going there, and how near he is."""
    steps = between(tables.steps, pirates.at, cell[..., None, :])
    shot = in_time(turns, between(tables.to_a_line, pirates.at, cell[..., None, :]))
    return [shot, squashed(TURN * turns - steps), NEARNESS[2].take(steps), floats(steps == 0)]


def _voyage(
    tables: IslandTables, position: Ints, pirates: Pirates, runner: _Runner, delay: Floats
) -> tuple[list[Floats], Floats, Ints]:
    """On the raft's way to sea: the shots that each can get, and how often he can be alongside.

    Also how often it stops on a sea mark, and the throw that would take it to sea.
    """
    raft, length = position[col.RAFT_IS], len(tables.course)
    start = np.where(raft == Raft.AFLOAT, position[col.RAFT_AT], length - tables.voyage - 1)
    stops = _STOPS * ((start + _AHEAD < length) & (raft != Raft.GONE))
    cells = tables.course.take(start + _AHEAD, mode="clip")[:, None]
    turns = runner.pursuers_turns(delay + WALKS.take(_AHEAD))
    counts = [
        (in_time(turns, between(table, pirates.at, cells)) * stops[:, None]).sum(axis=0)
        for table in (tables.to_a_line, tables.steps)
    ]
    sea_marks = (stops * (start + _AHEAD >= length - len(tables.island.sea_marks))).sum(axis=0)
    return counts, sea_marks, np.minimum(length - start, OUT_OF_REACH)
