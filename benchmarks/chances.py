"""How well calibrated the review's chances are, on games that the captain has not trained on.

    python -m benchmarks.chances [--games N] [--seed S]

The games are spread over both islands, two to six players, and line-ups of captains, of mates and of all three levels.
Each seat's chance is taken at the start of every turn. The simple guess is how often a pirate won who held as much,
at a table of that size. It is counted from these very games, which flatters it. The coach knows each bot's
level, as in a review, and the simple guess does not. So he is also measured without that knowledge.
"""

from collections import defaultdict
from itertools import pairwise, product
from statistics import fmean, stdev
from typing import Annotated, NamedTuple

import typer

from sjorovaron import Game, Island
from sjorovaron.bots import LEVELS
from sjorovaron.bots.captain import QUICK
from sjorovaron.bots.evaluation.encoding import levels_of
from sjorovaron.bots.roles import has_the_chest
from sjorovaron.coach.chances import chances_of
from sjorovaron.engine.analysis import whole_state
from sjorovaron.islands import BUILT_IN
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play

from .bots import seating
from .workers import workers

LINEUPS = (("captain",), ("mate",), LEVELS)
BANDS = (0, 0.05, 0.15, 0.25, 0.35, 0.5, 0.65, 0.8, 1)


class Forecast(NamedTuple):
    chance: float
    blind: float
    even: float
    holding: tuple[object, ...]
    won: bool


def forecasts(experiment: Experiment, number: int) -> list[Forecast]:
    seen: dict[tuple[int, int, int], Game] = {}

    def note(game: Game) -> None:
        state = whole_state(game)
        seen.setdefault((state.round, state.turn, state.extra_turns), game.copy())

    winners = play(experiment, number, note).wins_by_seat
    found, games = [], [*seen.values()]
    told = chances_of(games, levels_of(experiment.seating(number)))
    blind = chances_of(games, levels_of([None] * len(experiment.bots)))
    for game, *rows in zip(games, told, blind, strict=True):
        state = whole_state(game)
        left = sum(not pirate.out for pirate in state.pirates)
        for pirate, chance, blindly in zip(state.pirates, *rows, strict=True):
            holding = game.players, pirate.out, pirate.pieces, state.chest == "buried", has_the_chest(state, pirate)
            found.append(Forecast(chance, blindly, 0 if pirate.out else 1 / left, holding, pirate.seat in winners))
    return found


def brier_scores(games: list[list[Forecast]]) -> dict[str, list[float]]:
    """For each way of guessing, each game's mean squared error."""
    alike = defaultdict(list)
    for forecast in (forecast for game in games for forecast in game):
        alike[forecast.holding].append(forecast.won)
    guess = {holding: fmean(won) for holding, won in alike.items()}
    return {
        "the coach": [fmean((one.chance - one.won) ** 2 for one in game) for game in games],
        "the coach, if all were people": [fmean((one.blind - one.won) ** 2 for one in game) for game in games],
        "the simple guess": [fmean((guess[one.holding] - one.won) ** 2 for one in game) for game in games],
        "even odds": [fmean((one.even - one.won) ** 2 for one in game) for game in games],
    }


def main(games: Annotated[int, typer.Option(min=2)] = 600, seed: int = 0) -> None:
    experiments = [
        Experiment(Island.load(island), seating(lineup, players), seed, work=QUICK)
        for lineup, players, island in product(LINEUPS, range(2, 7), BUILT_IN)
    ]
    with workers() as pool:
        played = list(
            pool.map(forecasts, [experiments[number % len(experiments)] for number in range(games)], range(games))
        )

    scores = brier_scores(played)
    for name, own in scores.items():
        behind = [his - coachs for his, coachs in zip(own, scores["the coach"], strict=True)]
        doubt = 1.96 * stdev(behind) / games**0.5
        print(f"Brier score of {name}: {fmean(own):.4f}, behind the coach by {fmean(behind):.4f} ± {doubt:.4f}")
    for low, high in pairwise(BANDS):
        band = [one for game in played for one in game if low < one.chance <= high]
        if band:
            said, won = fmean(one.chance for one in band), fmean(one.won for one in band)
            print(f"{low:.0%} to {high:.0%}: said {said:.1%}, won {won:.1%}, of {len(band):,}")


if __name__ == "__main__":
    typer.run(main)
