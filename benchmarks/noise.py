"""How steady the captain's figures are: python -m benchmarks.noise [--games N] [--seed S]

For every throw in fresh games of captains, it compares the thrower's chance before it with the mean of his chances
after it. They are searched apart, and differ where the throw ends the turn: he then sees one turn further.
The games are spread over both islands and two to six players.
"""

from collections import defaultdict
from itertools import product
from typing import Annotated

import numpy as np
import typer

from sjorovaron import CHANCE, Game, Island
from sjorovaron.bots.captain import QUICK
from sjorovaron.coach.chances import chances_of, played
from sjorovaron.islands import BUILT_IN
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play

from .workers import workers

STEADY = 0.02


def jumps(experiment: Experiment, number: int) -> list[tuple[str, float]]:
    """With the phase of each throw."""
    seen: list[Game] = []
    play(experiment, number, seen.append)
    game, found = Game(experiment.island, len(experiment.bots), experiment.rules), []
    for action in seen[-1].history:
        if game.history and game.to_act == CHANCE:
            outcomes, odds = zip(*game.chance_outcomes(), strict=True)
            rows, snapshot = chances_of([game, *(played(game, outcome) for outcome in outcomes)]), game.snapshot()
            before, *after = (row[snapshot["turn"]] for row in rows)
            found.append((snapshot["phase"], abs(before - np.dot(odds, after))))
        game.play(action)
    return found


def main(games: Annotated[int, typer.Option(min=1)] = 100, seed: int = 0) -> None:
    tables = [
        Experiment(Island.load(island), ("captain",) * players, seed, work=QUICK)
        for players, island in product(range(2, 7), BUILT_IN)
    ]
    by_phase = defaultdict(list)
    with workers() as pool:
        for game in pool.map(jumps, [tables[number % len(tables)] for number in range(games)], range(games)):
            for phase, jump in game:
                by_phase["all"].append(jump)
                by_phase[phase].append(jump)
    for phase, found in by_phase.items():
        steady, (usual, rare) = np.mean(np.array(found) <= STEADY), 100 * np.percentile(found, [95, 99])
        print(
            f"{phase}: {steady:.1%} of {len(found):,} throws within {100 * STEADY:.0f} points; "
            f"95% within {usual:.1f}, 99% within {rare:.1f}, the greatest {100 * max(found):.0f}"
        )


if __name__ == "__main__":
    typer.run(main)
