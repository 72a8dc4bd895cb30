"""Measures the deckhand and the mate: whether they finish their games, how strong they are, and how fast they choose.

python -m benchmarks.bots [--games N] [--duels N] [--seed S] [--workers W]

The tests in tests/bots play the same experiments.
"""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Annotated

import typer

from sjorovaron import Island
from sjorovaron.islands import BUILT_IN
from sjorovaron.lab.experiment import MAX_ROUNDS, Experiment
from sjorovaron.lab.intervals import share
from sjorovaron.lab.results import rounds, time
from sjorovaron.lab.tally import UNFINISHED, Tally, total
from sjorovaron.lab.workers.local_pool import on_this_machine
from sjorovaron.lab.workers.options import WorkerOptions

LINEUPS = {"mates": ("mate",), "deckhands": ("deckhand",), "mixed": ("deckhand", "mate")}
DUELS = (("deckhand", "random"), ("mate", "deckhand"))


def seating(lineup: Sequence[str], players: int) -> tuple[str, ...]:
    return tuple(islice(cycle(lineup), players))


def all_experiments(lineup: str, seed: int) -> list[Experiment]:
    """Both islands, and every number of players."""
    islands = list(map(Island.load, BUILT_IN))
    return [
        Experiment(island, seating(LINEUPS[lineup], players), seed) for players in range(2, 7) for island in islands
    ]


def one_against_three(one: str, three: str, island: Island, seed: int) -> Experiment:
    return Experiment(island, (one, three, three, three), seed)


def main(
    games: Annotated[int, typer.Option(min=10, help="For each line-up, spread over all ten tables.")] = 1000,
    duels: Annotated[int, typer.Option(min=1, help="Games of one against three, on each island.")] = 1000,
    seed: int = 0,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    def play(experiment: Experiment, count: int) -> Tally:
        return total(on_this_machine(experiment, range(count), WorkerOptions(), workers))

    for lineup in LINEUPS:
        experiments = all_experiments(lineup, seed)
        _report(lineup, total(play(experiment, games // len(experiments)) for experiment in experiments))
    for one, three in DUELS:
        for island in BUILT_IN:
            won = share(play(one_against_three(one, three, Island.load(island), seed), duels).wins_by_bot[one], duels)
            print(f"a {one} against 3 × {three} on {island}: wins {won.share:.1%}, at least {won.low:.1%} (95% Wilson)")


def _report(lineup: str, tally: Tally) -> None:
    lengths = rounds(tally.rounds)
    print(
        f"{lineup}: {tally.endings[UNFINISHED]} of {tally.games} unfinished after {MAX_ROUNDS} rounds; "
        f"{tally.wins_by_seat.total() / tally.games:.1%} have a winner; "
        f"{lengths.median:.0f} rounds in the median, {lengths.most} at most"
    )
    for bot, thinking in tally.thinking.items():
        took = time(thinking)
        print(f"  a {bot}'s {took.choices} choices: {took.mean_ms:.2f} ms on average, {took.longest_ms:.1f} at most")


if __name__ == "__main__":
    typer.run(main)
