"""How much is left for the captain to win at one table, and in which phase.

    python -m benchmarks.specialist [--island I]... [--rivals N] [--generations N] [--games N] [--seed S]

A copy of his networks trains on nothing but that island, alone among that many mates. So it sums up thousands of
play-outs there. It then judges each of his turns in fresh games, which overstates what he loses, since its own errors
count too. Last it plays in his place, which understates it, since it is not perfect either.
The boats are drawn by lot, and both are told the site.
"""

from collections.abc import Iterator
from concurrent.futures import Executor
from copy import deepcopy
from functools import partial
from random import Random
from typing import Annotated

import numpy as np
import typer

from sjorovaron import Action, Island, Rules
from sjorovaron.bots.evaluation.encoding import CAPTAIN, MATE, Levels
from sjorovaron.bots.evaluation.network import FILE, Evaluator
from sjorovaron.bots.search.habit_search import HabitSearch
from sjorovaron.bots.search.turn_search import Node, utility
from sjorovaron.engine.analysis import State
from sjorovaron.engine.snapshot import phase
from sjorovaron.islands import BUILT_IN
from training.optimizer import Optimizer
from training.samples import Gathered, learnt_from, result_of
from training.selfplay import Match, play_side_by_side, set_up

from .headroom import PHASES, told
from .workers import workers

SIDE_BY_SIDE, BATCHES = 50, 2  # games, and how many such lots a generation has
REMEMBERED, EPOCHS, TRACE, EXPLORING = 12, 8, 0.8, 0.06
RATES = (1e-3, 1e-4)  # the first and the last

Start = tuple[State, list[Action], Levels, Random]


class Judged(Match):
    """He plays by his own networks, and the judge's say what that loses."""

    def __init__(self, judge: HabitSearch, *start: *Start) -> None:
        super().__init__(*start)
        self.judge, self.losses = judge, dict.fromkeys(PHASES, 0.0)

    def play_turn(self, node: Node) -> None:
        if self.levels[seat := self.state.turn] == CAPTAIN:
            judged = self.search_turn(self.judge)
            self.judge.evaluate()
            self.losses[phase(self.state)] += utility(judged.chances[0], seat).item() - _as_he_plays(node, judged, seat)
        super().play_turn(node)


def _as_he_plays(his: Node, judged: Node, seat: int, slot: int = 0) -> float:
    """The judge's utility of a turn, over all its throws, if the choices are his."""
    if not his.branches:
        return float(utility(judged.chances[slot], seat))
    best = None if his.odds else his.best(slot)
    odds = his.odds or [branch is best for branch in his.branches]
    ways = zip(odds, his.branches, judged.branches, strict=True)
    return sum(share * _as_he_plays(own.node, it.node, seat, own.slot or slot) for share, own, it in ways if share)


def starts(island: Island, players: int, seed: str) -> Iterator[Start]:
    for number in range(SIDE_BY_SIDE):
        state, history = set_up(island, players, Rules(), rng := Random(f"{seed} {number}"))
        yield state, history, [CAPTAIN if seat == number % players else MATE for seat in range(players)], rng


def practise(island: Island, players: int, evaluator: Evaluator, seed: str) -> Gathered:
    play_side_by_side(matches := [Match(*start, EXPLORING) for start in starts(island, players, seed)], evaluator)
    return learnt_from(matches, evaluator, TRACE)


def train(pool: Executor, island: Island, players: int, start: Evaluator, generations: int, seed: int) -> Evaluator:
    optimizers, evaluator = [Optimizer(weights, np.random.default_rng(seed)) for weights in start], start
    remembered: list[Gathered] = []
    for generation, rate in enumerate(np.linspace(*RATES, generations)):
        seeds = [f"practice {seed} {generation} {batch}" for batch in range(BATCHES)]
        fresh = [*pool.map(partial(practise, island, players, evaluator), seeds)]
        remembered = (remembered + fresh)[-REMEMBERED:]
        for network, optimizer in enumerate(optimizers):
            turns = sum(len(each.samples[network].targets) for each in fresh)
            optimizer.train([each.samples[network] for each in remembered], EPOCHS * turns, float(rate))
        evaluator = deepcopy(Evaluator._make(optimizer.averaged for optimizer in optimizers))
    return evaluator


def compare(island: Island, players: int, his: Evaluator, specialist: Evaluator, seed: str) -> list[list[float]]:
    """For each game: his result, the specialist's, and his loss in each phase."""
    judge = HabitSearch(island, specialist)
    play_side_by_side(judged := [Judged(judge, *start) for start in starts(island, players, seed)], his)
    play_side_by_side(others := [Match(*start) for start in starts(island, players, seed)], specialist)
    return [
        [result_of(one, his)[seat], result_of(other, specialist)[seat], *one.losses.values()]
        for one, other in zip(judged, others, strict=True)
        for seat in [one.levels.index(CAPTAIN)]
    ]


def main(
    island: Annotated[list[str], typer.Option()] = [*BUILT_IN],  # noqa: B006
    rivals: Annotated[int, typer.Option(min=1, max=5)] = 1,
    generations: Annotated[int, typer.Option(min=1, help=f"Of {SIDE_BY_SIDE * BATCHES} games each.")] = 60,
    games: Annotated[int, typer.Option(min=SIDE_BY_SIDE, help="That each of the two plays afterwards.")] = 2000,
    seed: int = 0,
) -> None:
    his, seeds = Evaluator.load(FILE, np.float32), [f"{seed} {lot}" for lot in range(games // SIDE_BY_SIDE)]
    with workers() as pool:
        for name in island:
            specialist = train(pool, table := Island.load(name), rivals + 1, his, generations, seed)
            lots = pool.map(partial(compare, table, rivals + 1, his, specialist), seeds)
            own, better, *losses = np.concatenate([*lots]).T
            by_phase = ", ".join(f"{each} {told(loss)}" for each, loss in zip(PHASES, losses, strict=True))
            print(
                f"{name}, against {rivals}, in points a game (95%): he wins {told(own)}, and the specialist "
                f"{told(better - own)} more; by its judgement he loses {told(np.sum(losses, axis=0))}: {by_phase}",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
