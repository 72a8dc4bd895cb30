"""What the captain's choices lose in the battle, the hunt and the flight, by playing them out.

    python -m benchmarks.headroom [--games N] [--playouts N] [--seed S]

The positions are his choices in fresh games against three mates, on both islands. From each, the game is played to its
end many times on common dice: after his choice, after the next best by his own figures, and after the mate's (or else
his third). The luck is taken out of each result. Half of the play-outs pick the best of the three and the other half
say what it gains, and then they change places. Picked and measured on the same dice, noise would pass for headroom.
"""

from collections.abc import Sequence
from functools import cache, partial
from random import Random
from statistics import fmean, stdev
from typing import Annotated

import numpy as np
import typer

from sjorovaron import Action, Game, Island
from sjorovaron.bots.captain import QUICK, Captain
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.encoding import Levels, levels_of
from sjorovaron.bots.evaluation.network import FILE, Evaluator
from sjorovaron.bots.mate import Mate
from sjorovaron.bots.search.turn_search import Node
from sjorovaron.coach.chances import played
from sjorovaron.engine.analysis import whole_state
from sjorovaron.islands import BUILT_IN
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play
from training.samples import result_of
from training.selfplay import Match, play_side_by_side

from .workers import workers

PHASES = ("battle", "hunt", "flight")

load_evaluator = cache(Evaluator.load)


class PlayOut(Match):
    def __init__(self, game: Game, levels: Levels, seed: int) -> None:
        super().__init__(whole_state(game), list(game.history), levels, Random(seed))
        self._seed = seed

    def play_turn(self, node: Node) -> None:
        state = self.state  # the same dice for the same turn, however many throws came before it
        self._rng.seed(f"{self._seed} {state.round} {state.turn} {state.extra_turns} {state.moved}")
        super().play_turn(node)


def results(game: Game, actions: Sequence[Action], levels: Levels, playouts: int, seed: int) -> Floats:
    """His, by action and play-out."""
    evaluator = load_evaluator(FILE, np.float32)
    matches = [PlayOut(played(game, action), levels, seed + n) for action in actions for n in range(playouts)]
    play_side_by_side(matches, evaluator)
    seat = whole_state(game).turn
    return np.reshape([result_of(match, evaluator)[seat] for match in matches], (len(actions), playouts))


def examine(playouts: int, experiment: Experiment, number: int) -> dict[str, tuple[int, float, float]]:
    """For each phase of one game: how many choices he had, and at one of them, his loss and his gain on the mate."""
    choices: dict[str, list[Game]] = {}
    bots, rng = experiment.seating(number), Random(f"{experiment.seed} {number}")

    def note(game: Game) -> None:
        if game.to_act == bots.index("captain") and len(game.legal_actions()) > 1:
            choices.setdefault(game.snapshot()["phase"], []).append(game.copy())

    play(experiment, number, note)
    found = {}
    for phase in filter(choices.__contains__, PHASES):
        game = rng.choice(choices[phase])
        view, captain = game.view(bots.index("captain")), Captain(work=QUICK)
        weights, advice = captain.weigh(view), Mate().choose(view)
        his, *others = dict.fromkeys([captain.choose(view), *sorted(weights, key=lambda action: -weights[action])])
        actions = [*dict.fromkeys([his, others[0], advice, *others[1:]])][:3]
        gains = results(game, actions, levels_of(bots), playouts, rng.getrandbits(32))
        gains -= gains[0]
        one, other = gains[:, ::2].mean(axis=1), gains[:, 1::2].mean(axis=1)
        loss = (one[other.argmax()] + other[one.argmax()]) / 2
        found[phase] = len(choices[phase]), loss, -gains[actions.index(advice)].mean()
    return found


def told(figures: Sequence[float] | Floats) -> str:
    return f"{100 * fmean(figures):+.2f} ± {196 * stdev(figures) / len(figures) ** 0.5:.2f}"


def main(
    games: Annotated[int, typer.Option(min=4, help="One position of each phase is taken from each.")] = 300,
    playouts: Annotated[int, typer.Option(min=2, help="Of each of the three actions.")] = 16,
    seed: int = 0,
) -> None:
    tables = [Experiment(Island.load(name), ("captain", *["mate"] * 3), seed, work=QUICK) for name in BUILT_IN]
    with workers() as pool:
        found = [*pool.map(partial(examine, playouts), [tables[n // 4 % 2] for n in range(games)], range(games))]
    for phase in PHASES:
        counts, losses, leads = zip(*(game[phase] for game in found if phase in game), strict=True)
        a_game = np.array([losses, leads]) * counts * len(counts) / games
        print(
            f"{phase}, {len(counts)} positions, {sum(counts) / games:.1f} choices a game, in points (95%): "
            f"he loses {told(losses)} a choice, {told(a_game[0])} a game; "
            f"he gains on the mate {told(leads)} a choice, {told(a_game[1])} a game"
        )


if __name__ == "__main__":
    typer.run(main)
