"""What each of the captain's skills is worth, in points of his chance to win.

    python -m benchmarks.skills [--games N] [--island I] [--work W] [--seed S]

None of them matters until somebody knows the site. So four captains play that far, and the game is then played on
with the same dice, once as it is and once for each skill with one captain who lacks it.
The luck is taken out of each result.
"""

from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import Annotated

import typer

from sjorovaron import Game, Island
from sjorovaron.bots.captain import QUICK, Captain
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.engine.analysis import whole_state
from sjorovaron.lab.experiment import MAX_ROUNDS

from .ablations import NoAmbush, NoFeints, NoInference
from .luck import result_without_luck
from .workers import workers

SEATS = 4
SKILLS = {"Inferring the site": NoInference, "Lying in wait": NoAmbush, "Feinting": NoFeints}


def step(game: Game, lineup: list[Captain], dice: Random) -> None:
    if isinstance(seat := game.to_act, int):
        game.play(lineup[seat].choose(game.view(seat)))
    else:
        actions, odds = zip(*game.chance_outcomes(), strict=True)
        game.play(dice.choices(actions, odds)[0])


def played_on(game: Game, lineup: list[Captain], dice: Random) -> Floats:
    game, start = game.copy(), len(game.history)
    while not game.over and whole_state(game).round <= MAX_ROUNDS:
        step(game, lineup, dice)
    return result_without_luck(game, start)


def worths(island: Island, work: int, seed: str) -> list[float]:
    """The knower may feint, and one of the others may infer and lie in wait."""
    game, dice, lineup = Game(island, SEATS), Random(seed), [Captain(seat, work) for seat in range(SEATS)]
    while not (knowers := [pirate.seat for pirate in whole_state(game).pirates if pirate.knows]):
        if game.over or whole_state(game).round > MAX_ROUNDS:
            return [0.0] * len(SKILLS)
        step(game, lineup, dice)
    chaser = dice.choice([seat for seat in range(SEATS) if seat != knowers[0]])
    whole, found = played_on(game, lineup, Random(f"{seed} on")), []
    for lacking in SKILLS.values():
        seat = knowers[0] if lacking is NoFeints else chaser
        lesser = [lacking(seat, work) if other == seat else captain for other, captain in enumerate(lineup)]
        found.append(float(whole[seat] - played_on(game, lesser, Random(f"{seed} on"))[seat]))
    return found


def main(
    games: Annotated[int, typer.Option(min=2)] = 300,
    island: str = "kidd",
    work: Annotated[int, typer.Option(min=1)] = QUICK,
    seed: int = 0,
) -> None:
    with workers() as pool:
        found = list(pool.map(partial(worths, Island.load(island), work), [f"{seed} {n}" for n in range(games)]))
    for skill, gains in zip(SKILLS, zip(*found, strict=True), strict=True):
        print(f"{skill}: {100 * fmean(gains):+.1f} ± {196 * stdev(gains) / games**0.5:.1f} points (95%)")


if __name__ == "__main__":
    typer.run(main)
