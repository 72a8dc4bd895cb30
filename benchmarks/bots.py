"""Measures the shipped bots: whether they finish their games, how strong they are, and how fast they choose.

python benchmarks/bots.py [--games N] [--duels N] [--seed S] [--workers W]

The tests in tests/bots play their games with this module too.
"""

import argparse
import math
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from random import Random
from statistics import fmean, median

from sjorovaron import CHANCE, Game, Island, Rules
from sjorovaron.bots import LEVELS, Bot, make_bot
from sjorovaron.engine import Action, View

ISLANDS = ("kidd", "skerry")
TABLE_SIZES = range(2, 7)
CREWS = {"mates": ("mate",), "deckhands": ("deckhand",), "mixed": LEVELS}
DUELS = (("deckhand", "random"), ("mate", "deckhand"))
MAX_ROUNDS = 200


class RandomPlayer:
    """Takes any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> Action:
        return self._rng.choice(view.legal_actions())


@dataclass(frozen=True)
class Match:
    island: Island
    seats: tuple[str, ...]
    seed: str
    rules: Rules = field(default_factory=Rules)


@dataclass(frozen=True)
class Result:
    match: Match
    finished: bool
    winner: int | None
    rounds: int
    seconds: list[float]
    """The thread's CPU time for each choice that was not forced. The wall clock would count other work too."""


def play(match: Match, watch: Callable[[View, Action | str], object] | None = None) -> Result:
    """Plays to the end, or for MAX_ROUNDS rounds. `watch` is shown each view with the bot's answer."""
    dice = Random(match.seed)
    bots = [_player(name, dice.getrandbits(32)) for name in match.seats]
    game, seconds = Game(match.island, len(bots), match.rules), []
    while not game.over and game.snapshot()["round"] <= MAX_ROUNDS:
        seat = game.to_act
        if seat == CHANCE:
            actions, odds = zip(*game.chance_outcomes(), strict=True)
            game.play(dice.choices(actions, odds)[0])
        elif seat is not None:
            view, start = game.view(seat), time.thread_time()
            action = bots[seat].choose(view)
            if len(view.legal_actions()) > 1:
                seconds.append(time.thread_time() - start)
            if watch:
                watch(view, action)
            game.play(action)
    return Result(match, game.over, game.winner, game.snapshot()["round"], seconds)


def _player(name: str, seed: int) -> Bot:
    return RandomPlayer(seed) if name == "random" else make_bot(name, seed)


def seating(crew: Sequence[str], players: int, first: int = 0) -> tuple[str, ...]:
    return tuple(crew[(first + seat) % len(crew)] for seat in range(players))


def all_tables(crew: str, games: int, seed: int) -> list[Match]:
    """Games spread evenly over both islands and all table sizes."""
    tables = [(Island.load(name), players) for players in TABLE_SIZES for name in ISLANDS]
    matches = []
    for number in range(games):
        lap, table = divmod(number, len(tables))
        island, players = tables[table]
        matches.append(Match(island, seating(CREWS[crew], players, lap), f"{seed} {crew} {number}"))
    return matches


def one_against_three(one: str, three: str, island: str, games: int, seed: int) -> list[Match]:
    """He takes each seat in turn."""
    board, crew = Island.load(island), (one, three, three, three)
    return [Match(board, seating(crew, 4, number), f"{seed} {one} {island} {number}") for number in range(games)]


def wins(name: str, results: Iterable[Result]) -> int:
    return sum(result.winner is not None and result.match.seats[result.winner] == name for result in results)


def wilson_lower_bound(successes: int, trials: int, z: float = 1.96) -> float:
    """The lower end of the two-sided 95% interval."""
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    return (successes + z * z / 2 - spread) / (trials + z * z)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures how the shipped bots finish, win and take their time.")
    parser.add_argument("--games", type=_positive, default=1000, help="for each crew, spread over all tables")
    parser.add_argument("--duels", type=_positive, default=1000, help="games of one against three, on each island")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=_positive, default=1)
    options = parser.parse_args()

    # Workers are spawned, not forked, so that they start with empty caches and the cold choices are timed too.
    with ProcessPoolExecutor(options.workers, get_context("spawn")) as pool:
        for crew in CREWS:
            results = list(pool.map(play, all_tables(crew, options.games, options.seed), chunksize=10))
            _report_finishing(crew, results)
            if crew == "mates":
                _report_speed(results)
        for one, three in DUELS:
            for island in ISLANDS:
                matches = one_against_three(one, three, island, options.duels, options.seed)
                won = wins(one, pool.map(play, matches, chunksize=10))
                print(
                    f"a {one} against 3 × {three} on {island}: wins {won} of {len(matches)}, "
                    f"at least {wilson_lower_bound(won, len(matches)):.1%} (95% Wilson)"
                )


def _report_finishing(crew: str, results: list[Result]) -> None:
    rounds = [result.rounds for result in results]
    print(
        f"{crew}: {sum(not result.finished for result in results)} of {len(results)} unfinished after {MAX_ROUNDS} "
        f"rounds; {fmean(result.winner is not None for result in results):.1%} have a winner; "
        f"{median(rounds):.0f} rounds in the median, {max(rounds)} at most"
    )


def _report_speed(results: list[Result]) -> None:
    times = [1000 * seconds for result in results for seconds in result.seconds]
    print(
        f"a mate's choice, in thread CPU time: {fmean(times):.2f} ms on average and {max(times):.1f} ms at most, "
        f"over {len(times)} choices, cold ones included and forced ones left out"
    )


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


if __name__ == "__main__":
    main()
