"""The captain against one and against three of another bot: the frozen mate, unless you name another.

    python -m benchmarks.ladder [--work W] [--games N] [--island I]... [--against BOT] [--rivals N]... [--seed S]

These are the games that `sjorovaron simulate` plays. Beside the wins it gives them with the luck taken out, which is
as sure as ten times the games.
"""

from functools import partial
from statistics import fmean, stdev
from typing import Annotated

import typer

from sjorovaron import Game, Island
from sjorovaron.bots.captain import LADDER
from sjorovaron.islands import BUILT_IN
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.intervals import share
from sjorovaron.lab.referee import play
from sjorovaron.lab.results import time
from sjorovaron.lab.tally import Tally, total

from .luck import result_without_luck
from .workers import workers


def duel(experiment: Experiment, number: int) -> tuple[Tally, float]:
    games: list[Game] = []
    tally = play(experiment, number, games.append)
    return tally, float(result_without_luck(games[-1])[experiment.seating(number).index("captain")])


def main(
    work: Annotated[int, typer.Option(min=1)] = LADDER,
    games: Annotated[int, typer.Option(min=2, help="At each table.")] = 400,
    island: Annotated[list[str], typer.Option()] = [*BUILT_IN],  # noqa: B006
    against: str = "benchmarks.yardstick:Mate",
    rivals: Annotated[list[int], typer.Option(min=1, max=5)] = [3, 1],  # noqa: B006
    seed: int = 0,
) -> None:
    with workers() as pool:
        for name in island:
            for count in rivals:
                experiment = Experiment(Island.load(name), ("captain", *[against] * count), seed, work=work)
                tallies, results = zip(*pool.map(partial(duel, experiment), range(games)), strict=True)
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
