"""The captain against one and against three of another bot: the frozen mate, unless you name another.

    python -m benchmarks.ladder [--work W] [--games N] [--island I]... [--against BOT] [--rivals N]... [--seed S]

These are the games that `sjorovaron simulate` plays. Beside the wins it gives them with the luck taken out, which is
as sure as ten times the games. The island `generated` stands for 20 new ones of all sizes, which share the games.
"""

from functools import cache
from statistics import fmean, stdev
from typing import Annotated

import typer

from sjorovaron import Game, Island
from sjorovaron.bots.captain import LADDER
from sjorovaron.bots.evaluation.encoding import levels_of
from sjorovaron.islands import BUILT_IN, SIZES, generate
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.intervals import share
from sjorovaron.lab.referee import play
from sjorovaron.lab.results import time
from sjorovaron.lab.tally import Tally, total

from .luck import result_without_luck
from .workers import workers

GENERATED, UNSEEN = "generated", 20


def duel(experiment: Experiment, number: int) -> tuple[Tally, float]:
    games: list[Game] = []
    tally, bots = play(experiment, number, games.append), experiment.seating(number)
    return tally, float(result_without_luck(games[-1], levels=levels_of(bots))[bots.index("captain")])


@cache
def islands_called(name: str) -> list[Island]:
    """Training draws its islands in another way than `generate`, so it has met none of these."""
    return [generate(seed, SIZES[seed % 3]) for seed in range(UNSEEN)] if name == GENERATED else [Island.load(name)]


def main(
    work: Annotated[int, typer.Option(min=1)] = LADDER,
    games: Annotated[int, typer.Option(min=2, help="At each table.")] = 400,
    island: Annotated[list[str], typer.Option()] = [*BUILT_IN, GENERATED],  # noqa: B006
    against: str = "benchmarks.yardstick:Mate",
    rivals: Annotated[list[int], typer.Option(min=1, max=5)] = [3, 1],  # noqa: B006
    seed: int = 0,
) -> None:
    with workers() as pool:
        for name in island:
            for count in rivals:
                tables = [
                    Experiment(each, ("captain", *[against] * count), seed, work=work) for each in islands_called(name)
                ]
                in_turn = [tables[number * len(tables) // games] for number in range(games)]
                tallies, results = zip(*pool.map(duel, in_turn, range(games)), strict=True)
                tally = total(tallies)
                won, took = share(tally.wins_by_bot["captain"], games), time(tally.thinking["captain"])
                print(
                    f"{name}, against {count}: wins {won.share:.1%} ({won.low:.1%} to {won.high:.1%}), "
                    f"without luck {fmean(results):.1%} ± {196 * stdev(results) / games**0.5:.1f}; "
                    f"each rival {tally.wins_by_bot[against] / count / games:.1%}; "
                    f"{took.mean_ms:.0f} ms a choice, {took.longest_ms:.0f} at most",
                    flush=True,
                )


if __name__ == "__main__":
    typer.run(main)
