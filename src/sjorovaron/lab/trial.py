"""Tries an island out for whoever draws it: a few games between four mates, with the outcome of each."""

import time
from dataclasses import dataclass

from ..engine import Island
from .experiment import Experiment
from .referee import play
from .tally import UNFINISHED

BOTS = ("mate",) * 4


@dataclass(frozen=True)
class TrialGame:
    rounds: int
    finished: bool
    winner: int | None
    happenings: list[str]
    """Keys of counting.HAPPENINGS."""
    crossings: list[int]
    """Those that were tried, by their index in the island's file."""


def trial_games(island: Island, numbers: range, seconds: float) -> list[TrialGame]:
    """As many of those games as are begun within that time, and at least one."""
    experiment, until, games = Experiment(island, BOTS), time.monotonic() + seconds, []
    for number in numbers:
        tally = play(experiment, number)
        [rounds], winner = tally.rounds, next(iter(tally.wins_by_seat), None)
        games.append(
            TrialGame(
                rounds, UNFINISHED not in tally.endings, winner, sorted(tally.happenings), sorted(tally.crossings)
            )
        )
        if time.monotonic() > until:
            break
    return games
