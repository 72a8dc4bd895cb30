"""From features to chances: a small neural network that treats every seat alike, for any number of players.

Its layers take each pirate `alone`, then in `pairs` with each rival, then `whole`, with what he has `met` in them, and
`last` beside the rest of the `table`. A softmax turns the scores into chances: one for each seat, then NO_WINNER and
DISCOUNT.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from .arrays import Floats, Ints
from .encoding import CHEST, PER_PIRATE, PIRATES, Chest
from .features import Features, features
from .island_tables import IslandTables

NO_WINNER, DISCOUNT = -2, -1
"""DISCOUNT is no real ending. In training each turn gives it a little, so that an early win is worth more."""

FILE = Path(__file__).with_name("weights.npz")
MEASURED, WEIGHED = 1024, 96  # positions at once; more would not stay in the processor's cache


class Weights(NamedTuple):
    """Each has a row for each of its outputs."""

    shared: Floats
    """Adds to `alone`, `pairs`, `whole`, `last` and the scores, in that order."""
    alone: Floats
    mutual: Floats
    mine: Floats
    his: Floats
    whole: Floats
    met: Floats
    last: Floats
    table: Floats
    scores: Floats


class Layers(NamedTuple):
    """The activations, which training needs for the gradient."""

    both_ways: Floats
    alone: Floats
    pairs: Floats
    met: Floats
    whole: Floats
    table: Floats
    last: Floats
    chances: Floats


class Evaluator(NamedTuple):
    """A network for each phase: the chase's swings of tens of points would drown the battle's of one or two."""

    battle: Weights
    chase: Weights

    @classmethod
    def load(cls, file: Path, kind: DTypeLike = float) -> "Evaluator":
        """As doubles, no processor's way of rounding changes a choice. Singles are quicker."""
        with np.load(file) as stored:
            return cls._make(
                Weights._make(stored[f"{phase} {layer}"].astype(kind) for layer in Weights._fields)
                for phase in cls._fields
            )

    def chances(self, tables: IslandTables, rows: Ints) -> Floats:
        found = np.empty((len(rows), (rows.shape[1] - PIRATES) // PER_PIRATE + 2))
        for weights, turns in zip(self, phases(rows), strict=True):
            for start in range(0, len(turns), MEASURED):
                some = turns[start : start + MEASURED]
                inputs = features(tables, rows[some]).as_type(weights.alone.dtype)
                for first in range(0, len(some), WEIGHED):
                    few = slice(first, first + WEIGHED)
                    found[some[few]] = forward(weights, Features(*(part[..., few] for part in inputs))).chances.T
        return found


@cache
def trained() -> Evaluator:
    return Evaluator.load(FILE)


def phases(rows: Ints) -> tuple[Ints, Ints]:
    """Which of the positions are of the battle, and which of the chase."""
    in_battle = rows[:, CHEST] == Chest.UNMAPPED
    return np.flatnonzero(in_battle), np.flatnonzero(~in_battle)


def forward(weights: Weights, inputs: Features) -> Layers:
    widths = np.cumsum([len(layer) for layer in (weights.alone, weights.mine, weights.whole, weights.last)])
    to_alone, to_pairs, to_whole, to_last, to_scores = np.split((weights.shared @ inputs.shared)[:, None], widths)
    mine, his = rivals(len(inputs.in_play))
    alone = _relu(product(weights.alone, inputs.own), to_alone)

    both_ways = np.concatenate([inputs.mutual[:, mine, his], inputs.mutual[:, his, mine]])
    pairs = product(weights.mutual, both_ways)
    pairs += product(weights.his, alone).take(his, axis=1)
    _relu(pairs, (product(weights.mine, alone) + to_pairs)[:, None])
    if not inputs.in_play.all():
        pairs *= inputs.in_play[his]
    met = pairs.sum(axis=1)

    whole = _relu(product(weights.whole, alone), product(weights.met, met), to_whole)
    table = mean(whole, inputs.in_play)
    last = _relu(product(weights.last, whole), (weights.table @ table)[:, None] + to_last)
    scores = product(weights.scores, last) + to_scores
    scores = np.concatenate([np.where(inputs.in_play > 0, scores[0], -np.inf), mean(scores[1:], inputs.in_play)])
    odds = np.exp(scores - scores.max(axis=0))
    return Layers(both_ways, alone, pairs, met, whole, table, last, odds / odds.sum(axis=0))


@cache
def rivals(seats: int) -> tuple[Ints, Ints]:
    """The seats of each pair: a column for each pirate, and a row for each of his rivals."""
    mine = np.tile(np.arange(seats), (seats - 1, 1))
    return mine, (mine + np.arange(1, seats)[:, None]) % seats


def shares(in_play: Floats) -> Floats:
    """The weights that give the mean over the pirates in play."""
    count: Floats = in_play.sum(axis=0)
    return in_play / np.maximum(count, 1)


def mean(by_pirate: Floats, in_play: Floats) -> Floats:
    found: Floats = np.einsum("fpn,pn->fn", by_pirate, shares(in_play))
    return found


def product(matrix: Floats, inputs: Floats) -> Floats:
    """Along the first axis of the inputs, in one multiplication."""
    return (matrix @ inputs.reshape(len(inputs), -1)).reshape(len(matrix), *inputs.shape[1:])


def _relu(sums: Floats, *more: Floats) -> Floats:
    for each in more:
        sums += each
    return np.maximum(sums, 0, out=sums)
