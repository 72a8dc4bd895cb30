"""Turns a tally into the results that `simulate` prints. The fields' names are the keys of its JSON."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, get_args

from ..engine.cells import Cell
from ..engine.events import Ending
from .counting import HAPPENINGS
from .experiment import Experiment
from .intervals import Share, share
from .tally import UNFINISHED, Tally, Thinking


@dataclass(frozen=True)
class Wins:
    by_bot: dict[str, Share]  # of all games; a name that has several seats has the wins of them all
    by_seat: list[Share]  # of the games that somebody won
    by_boat: dict[Cell, Share]  # of the games in which somebody came in that boat
    by_site: dict[Cell, Share]  # of the games with the chest there, those that somebody won
    digger_by_site: dict[Cell, Share]  # of the same games, those that its digger won


@dataclass(frozen=True)
class Rounds:
    median: float
    mean: float
    most: int
    games: dict[int, int]


@dataclass(frozen=True)
class Time:
    choices: int
    mean_ms: float
    longest_ms: float


@dataclass(frozen=True)
class Results:
    experiment: dict[str, Any]
    games: int
    wins: Wins
    rounds: Rounds
    endings: dict[str, Share]
    happenings: dict[str, Share]
    crossings: dict[str, Share]
    cells: dict[str, dict[Cell, int]]
    times: dict[str, Time]


def summarize(experiment: Experiment, tally: Tally) -> Results:
    games, crossings = tally.games, [" ".join((one.kind, *one.ends)) for one in experiment.island.crossings]
    cells = {"walked": tally.walked, "shot": tally.shot, "drowned": tally.drowned, "fell_in": tally.fell_in}
    return Results(
        experiment=experiment.to_dict(),
        games=games,
        wins=_wins(experiment, tally),
        rounds=rounds(tally.rounds),
        endings={ending: share(tally.endings[ending], games) for ending in (*get_args(Ending), UNFINISHED)},
        happenings={name: share(tally.happenings[name], games) for name in HAPPENINGS},
        crossings={name: share(tally.crossings[index], games) for index, name in enumerate(crossings)},
        cells={kind: dict(sorted(counts.items())) for kind, counts in cells.items()},
        times={bot: time(tally.thinking.get(bot, Thinking())) for bot in experiment.bots},
    )


def _wins(experiment: Experiment, tally: Tally) -> Wins:
    won, sites = tally.wins_by_seat.total(), [site.cell for site in experiment.island.sites]
    return Wins(
        by_bot={bot: share(tally.wins_by_bot[bot], tally.games) for bot in experiment.bots},
        by_seat=[share(tally.wins_by_seat[seat], won) for seat in range(len(experiment.bots))],
        by_boat={boat: share(tally.wins_by_boat[boat], tally.boats[boat]) for boat in experiment.island.boats},
        by_site={site: share(tally.wins_by_site[site], tally.sites[site]) for site in sites},
        digger_by_site={site: share(tally.diggers_wins_by_site[site], tally.sites[site]) for site in sites},
    )


def rounds(games: Counter[int]) -> Rounds:
    lengths, total = sorted(games), games.total()
    so_far = list(accumulate(games[length] for length in lengths))
    lower, upper = (lengths[bisect_left(so_far, nth)] for nth in ((total + 1) // 2, total // 2 + 1))
    mean = sum(length * games[length] for length in lengths) / total
    return Rounds((lower + upper) / 2, round(mean, 2), lengths[-1], {length: games[length] for length in lengths})


def time(thinking: Thinking) -> Time:
    mean = thinking.seconds / max(thinking.choices, 1)
    return Time(thinking.choices, round(1000 * mean, 3), round(1000 * thinking.longest, 3))
