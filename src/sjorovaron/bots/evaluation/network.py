"""From features to chances: a small neural network that treats every seat alike, for any number of players.

Its layers take each pirate `alone`, then in `pairs` with each rival, sum what he has `met`, and score the `whole`.
A softmax turns the scores into chances: one for each seat, then NO_WINNER and DISCOUNT.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .encoding import CHEST, PER_PIRATE, PIRATES, Chest
from .features import Features, features
from .island_tables import IslandTables

NO_WINNER, DISCOUNT = -2, -1
"""DISCOUNT is no real ending. In training each turn gives it a little, so that an early win is worth more."""

FILE = Path(__file__).with_name("weights.npz")
BATCH = 256  # positions; more at once would not stay in the processor's cache


class Weights(NamedTuple):
    """A layer's last row is its bias, except in `mine`, `his` and `met`, which add to a layer that has one."""

    alone: Floats
    mutual: Floats
    mine: Floats
    his: Floats
    whole: Floats
    met: Floats
    scores: Floats


class Layers(NamedTuple):
    """The activations, which training needs for the gradient."""

    alone: Floats
    pairs: Floats
    met: Floats
    whole: Floats
    chances: Floats


class Evaluator(NamedTuple):
    """A network for each phase: the chase's swings of tens of points would drown the battle's of one or two."""

    battle: Weights
    chase: Weights

    @classmethod
    def load(cls, file: Path) -> "Evaluator":
        # Doubles, so that no processor's way of rounding changes a choice.
        with np.load(file) as stored:
            return cls._make(
                Weights._make(stored[f"{phase} {layer}"].astype(float) for layer in Weights._fields)
                for phase in cls._fields
            )

    def chances(self, tables: IslandTables, rows: Ints) -> Floats:
        found = np.empty((len(rows), (rows.shape[1] - PIRATES) // PER_PIRATE + 2))
        for weights, turns in zip(self, phases(rows), strict=True):
            for start in range(0, len(turns), BATCH):
                some = turns[start : start + BATCH]
                found[some] = forward(weights, features(tables, rows[some]).as_type(weights.alone.dtype)).chances
        return found


@cache
def trained() -> Evaluator:
    return Evaluator.load(FILE)


def phases(rows: Ints) -> tuple[Ints, Ints]:
    """Which of the positions are of the battle, and which of the chase."""
    in_battle = rows[:, CHEST] == Chest.UNMAPPED
    return np.flatnonzero(in_battle), np.flatnonzero(~in_battle)


def forward(weights: Weights, inputs: Features) -> Layers:
    seats = inputs.own.shape[1]
    alone = _relu(_layer(inputs.own, weights.alone))
    pairs = _layer(inputs.mutual, weights.mutual)
    pairs += product(alone, weights.mine)[:, :, None]
    pairs += product(alone, weights.his)[:, None, :]
    rivals = inputs.in_play[:, None, :] * (1 - np.eye(seats, dtype=alone.dtype))
    met = (rivals[:, :, None, :] @ _relu(pairs))[:, :, 0]
    whole = _relu(_layer(alone, weights.whole) + product(met, weights.met))
    scores = _layer(whole, weights.scores)
    shared = (mean_weights(inputs.in_play)[:, None] @ scores[..., 1:])[:, 0]
    scores = np.concatenate([np.where(inputs.in_play > 0, scores[..., 0], -np.inf), shared], axis=1)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return Layers(alone, pairs, met, whole, odds / odds.sum(axis=1, keepdims=True))


def mean_weights(in_play: Floats) -> Floats:
    """The weights that give the mean over the pirates in play."""
    count: Floats = in_play.sum(axis=1, keepdims=True)
    return in_play / np.maximum(count, 1)


def product(inputs: Floats, matrix: Floats) -> Floats:
    """As `inputs @ matrix`, but in one multiplication instead of one for each position."""
    return (inputs.reshape(-1, len(matrix)) @ matrix).reshape(*inputs.shape[:-1], -1)


def _layer(inputs: Floats, weights: Floats) -> Floats:
    outputs = product(inputs, weights[:-1])
    outputs += weights[-1]
    return outputs


def _relu(sums: Floats) -> Floats:
    return np.maximum(sums, 0, out=sums)
