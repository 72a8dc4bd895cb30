"""One training run: what it has learnt so far, and how it goes on from one generation to the next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import NamedTuple

import numpy as np

from sjorovaron import Game
from sjorovaron.bots.evaluation.encoding import CAPTAIN, CHEST, Chest, encode
from sjorovaron.bots.evaluation.features import features
from sjorovaron.bots.evaluation.island_tables import tables_of
from sjorovaron.bots.evaluation.network import Evaluator, phases
from sjorovaron.engine.analysis import whole_state
from sjorovaron.islands.odd_islands import random_island

from .optimizer import Optimizer, random_weights
from .samples import Gathered, Task

# Each goes evenly from one value to the next, by the share of the run that is done.
CAPTAINS = {0.02: 0, 0.06: 1}
TRACE = {0: 0.97, 0.05: 0.88, 0.13: 0.8, 0.6: 0.75}
RATE = {0: 8e-3, 0.1: 5e-3, 0.4: 2.5e-3, 1: 1e-4}
REMEMBERED = {0: 2, 0.1: 6, 0.6: 15}  # generations, whose samples are learnt from
SETTLED, SHORT_RUN = 0.6, 90  # a share, and generations: a longer run settles as soon, and lowers its rate more slowly
EPOCHS = 7  # how often each turn is learnt from


class Plan(NamedTuple):
    """With the commit, this settles every byte of the weights."""

    commit: str
    seed: int
    generations: int
    islands: int
    games: int


class Run:
    """A generation is played while the one before it is learnt from, so it plays by weights that are one older."""

    def __init__(self, plan: Plan) -> None:
        self.plan, rng = plan, np.random.default_rng(plan.seed)
        self.curve: list[Counter[str]] = []
        self._optimizers = [Optimizer(weights, rng) for weights in _random_evaluator(rng)]
        self._before = self.evaluator()

    @property
    def done(self) -> int:
        """The generations that it has learnt from."""
        return len(self.curve)

    def evaluator(self) -> Evaluator:
        """A copy, since the optimizers change theirs in place."""
        return deepcopy(Evaluator._make(optimizer.averaged for optimizer in self._optimizers))

    def tasks(self, generation: int) -> list[Task]:
        """Of the generation that is to be learnt from next, or of the one after it."""
        plan, evaluator = self.plan, self._before if generation == self.done else self.evaluator()
        captains, trace = self._by(CAPTAINS, generation), self._by(TRACE, generation)
        islands = range(plan.islands if generation < plan.generations else 0)
        seeds = [f"{plan.seed} {generation} {island}" for island in islands]
        return [Task(evaluator, seed, plan.games, captains, trace) for seed in seeds]

    def remembered(self) -> range:
        """The generations whose samples the next step learns from. The last is the new one."""
        return range(max(self.done + 1 - round(self._by(REMEMBERED, self.done)), 0), self.done + 1)

    def learn(self, generations: Sequence[Sequence[Gathered]]) -> None:
        self._before, sums = self.evaluator(), Counter[str]()
        for gathered in generations[-1]:
            sums.update(gathered.sums)
        by_phase = zip(*(gathered.samples for generation in generations for gathered in generation), strict=True)
        for phase, optimizer, parts in zip(Evaluator._fields, self._optimizers, by_phase, strict=True):
            optimizer.train(parts, EPOCHS * sums[f"{phase} turns"], self._by(RATE, self.done))
        self.curve.append(sums)

    def _by(self, schedule: Mapping[float, float], generation: int) -> float:
        generations, pace = self.plan.generations, min(self.plan.generations, SHORT_RUN)
        if (share := generation / pace) > SETTLED:
            share = np.interp(generation, [SETTLED * pace, generations], [SETTLED, 1])
        return float(np.interp(share, [*schedule], [*schedule.values()]))


def _random_evaluator(rng: np.random.Generator) -> Evaluator:
    """Any position of each phase tells how many features it has."""
    tables = tables_of(random_island(0))
    rows = np.array([encode(tables, whole_state(Game(tables.island, 2)), None, [CAPTAIN] * 2)] * 2)
    rows[:, CHEST] = Chest.UNMAPPED, Chest.HUNTED
    return Evaluator._make(random_weights(features(tables, rows[phase]), rng) for phase in phases(rows))
