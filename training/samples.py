"""Training samples. A position's target is its temporal-difference return, TD(λ), with the luck taken out.

The search knew what each throw was worth against the others, and that difference is zero on average. With it left
in, a target would be mostly noise.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.features import Features, features
from sjorovaron.bots.evaluation.island_tables import IslandTables
from sjorovaron.bots.evaluation.network import DISCOUNT, Evaluator, phases

TRACE = 0.72  # λ: how much is learnt from what came later, and not from how the next turn looked
DISCOUNT_RATE = 0.005  # the share of every chance that a round costs


class Trajectory(NamedTuple):
    """One game, turn by turn."""

    positions: list[list[int]]
    luck: list[Floats]
    result: Floats


class Samples(NamedTuple):
    inputs: Features
    targets: Floats

    def select(self, turns: NDArray[np.int64]) -> "Samples":
        return Samples(Features(*(part[turns] for part in self.inputs)), self.targets[turns])


def samples_of(games: list[Trajectory], tables: IslandTables, evaluator: Evaluator) -> list[Samples | None]:
    """From games with one set-up: those of the battle, and those of the chase if any game came that far."""
    rows = np.array([row for game in games for row in game.positions])
    targets = np.concatenate([_targets(game, evaluator.chances(tables, np.array(game.positions))) for game in games])
    return [
        Samples(features(tables, rows[turns]).as_type(np.float32), targets[turns]) if len(turns) else None
        for turns in phases(rows)
    ]


def concatenate(parts: list[Samples]) -> Samples:
    """They must have the same number of players."""
    inputs, targets = zip(*parts, strict=True)
    return Samples(Features(*map(np.concatenate, zip(*inputs, strict=True))), np.concatenate(targets))


def _targets(game: Trajectory, estimates: Floats) -> Floats:
    discount = DISCOUNT_RATE / (len(game.result) - 2)
    targets, after = np.empty(estimates.shape, np.float32), game.result
    for turn in reversed(range(len(targets))):
        targets[turn] = (1 - discount) * (after - game.luck[turn])
        targets[turn, DISCOUNT] += discount
        after = TRACE * targets[turn] + (1 - TRACE) * estimates[turn]
    return targets
