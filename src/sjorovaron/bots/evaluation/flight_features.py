"""The features that are read from `flight_odds`: how the chest's flight is likely to go, now or once it begins."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...engine.island_plan import BOATS
from ..odds import SEARCHING, TURN
from . import encoding as col
from .arrays import WALKS, Bools, Feature, Floats, Ints, Pirates, between, floats
from .encoding import Raft
from .flight_odds import RESTING, SITE_LEADS, SURE, flight_odds
from .island_tables import IslandTables

_LOG_ODDS = floats(np.log((np.arange(1001) + 20) / (1020 - np.arange(1001))) / 2)  # by thousandths, and never endless


def flight(
    tables: IslandTables, position: Ints, pirates: Pirates, chest_at: Ints, runner: Bools, turns: Floats, lost: Floats
) -> tuple[list[Feature], list[Feature]]:
    """Each pirate's, and those that all share. The pursuers are taken to hinder him one by one.

    `turns` are each pirate's before the runner sets off with the chest, and `lost` his odds of drowning first.
    """
    odds, raft, chasing = flight_odds(tables), position[col.RAFT_IS], pirates.in_play & ~runner
    start = np.where(raft == Raft.AFLOAT, chest_at, tables.ashore.take(chest_at))
    is_open = np.vstack([col.OPEN_BOATS.take(position[col.BOATS], axis=1) & (raft != Raft.AFLOAT), raft != Raft.GONE])
    alone = odds.alone.take(start, axis=1)
    hindrance = np.maximum(1 - odds.against(start, pirates.at, turns) / (alone[:, None] + 1e-6), 0)
    hindrance *= (1 - lost) * chasing
    alone *= is_open * (1 - (lost * runner).sum(axis=0))
    unhurt = alone * (1 - hindrance).prod(axis=1)

    boats, best = np.sort(unhurt[:BOATS], axis=0), unhurt.max(axis=0)
    likely = unhurt / (best + 1e-6)
    for _ in range(3):
        likely *= likely
    likely /= likely.sum(axis=0) + 1e-6
    log_odds = _LOG_ODDS.take((1000 * best).astype(np.intp))
    own = [
        runner * log_odds,
        runner * best,
        (hindrance * likely[:, None]).sum(axis=0),
        hindrance[BOATS] * is_open[BOATS],
        (hindrance[:BOATS] * likely[:BOATS, None]).sum(axis=0),
        (alone[:, None] * (1 - hindrance)).max(axis=0) * chasing,  # if he were the only pursuer
        (unhurt[:, None] / (1.01 - hindrance)).max(axis=0) - best,  # what the runner would gain were he gone
        lost,
    ]
    shared = [
        best,
        log_odds,
        unhurt[BOATS],
        boats[-2:],
        likely[BOATS],
        alone.max(axis=0),
        (alone * likely).sum(axis=0),
        (lost * chasing).sum(axis=0),
    ]
    return own, shared


def prospects(tables: IslandTables, position: Ints, pirates: Pirates) -> tuple[Floats, list[Feature]]:
    """In the battle, as `duels`: his odds in the flight, were he to get the map here with the other just robbed."""
    to_sites = between(tables.steps, pirates.at, tables.sites[:, None, None])
    idle = floats(position[col.EXTRA_TURNS_GIVEN] + position[col.WOUND_TURNS] - 1)
    leads = (WALKS.take(to_sites) + (SEARCHING / TURN + RESTING + 0.5 - idle)).clip(0, SITE_LEADS - 1).astype(np.intp)
    sites = position[col.BOATS] * len(tables.sites) + np.arange(len(tables.sites))[:, None, None]
    by_site = between(_by_the_best_exit(tables), (sites * SITE_LEADS + leads)[:, :, None], pirates.at)
    odds = by_site.sum(axis=0, dtype=np.float32) / (SURE * len(tables.sites))
    hindrance = (1 - odds) * pirates.rivals()
    return 2 * odds[None] - 1, [hindrance.max(axis=1), hindrance.sum(axis=1) / 2, hindrance.sum(axis=0) / 2]


@lru_cache(maxsize=8)
def _by_the_best_exit(tables: IslandTables) -> NDArray[np.uint8]:
    """A row for each set of boats, site and lead."""
    odds = flight_odds(tables).from_sites
    return np.array([odds[[*boats, True]].max(axis=0) for boats in col.OPEN_BOATS.T]).reshape(-1, len(tables.number))
