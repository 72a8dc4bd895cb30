"""From features to chances: a small neural network that treats every seat alike, at a table of any size.

It sizes up each pirate alone, then each against each other, and then gives him a score. The scores, and two for the
table, are shared out as chances: one for each seat, then NO_WINNER and DAWDLING.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .features import Features, features
from .measures import Floats, Ints
from .sketch import CHEST, PER_PIRATE, PIRATES, Chest
from .survey import Survey

NO_WINNER, DAWDLING = -2, -1
"""DAWDLING is no real ending. In training each turn gives it a little, so that an early win is worth more."""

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
    """What the network works out on the way. Training needs it all."""

    alone: Floats
    pairs: Floats
    met: Floats
    whole: Floats
    chances: Floats


class Judgement(NamedTuple):
    """Chances differ by a point or two in the battle and by tens in the chase, which would drown it in one network."""

    battle: Weights
    chase: Weights

    @classmethod
    def load(cls, file: Path) -> "Judgement":
        # Doubles, so that no processor's way of rounding changes a choice.
        with np.load(file) as stored:
            return cls._make(
                Weights._make(stored[f"{phase} {layer}"].astype(float) for layer in Weights._fields)
                for phase in cls._fields
            )

    def chances(self, survey: Survey, rows: Ints) -> Floats:
        found = np.empty((len(rows), (rows.shape[1] - PIRATES) // PER_PIRATE + 2))
        for weights, turns in zip(self, phases(rows), strict=True):
            for start in range(0, len(turns), BATCH):
                some = turns[start : start + BATCH]
                found[some] = think(weights, features(survey, rows[some]).as_type(weights.alone.dtype)).chances
        return found


@cache
def fitted() -> Judgement:
    return Judgement.load(FILE)


def phases(rows: Ints) -> tuple[Ints, Ints]:
    """Which of the sketches are of the battle, and which of the chase."""
    in_battle = rows[:, CHEST] == Chest.UNMAPPED
    return np.flatnonzero(in_battle), np.flatnonzero(~in_battle)


def think(weights: Weights, seen: Features) -> Layers:
    seats = seen.own.shape[1]
    alone = _rectified(_layer(seen.own, weights.alone))
    pairs = _layer(seen.mutual, weights.mutual)
    pairs += product(alone, weights.mine)[:, :, None]
    pairs += product(alone, weights.his)[:, None, :]
    rivals = seen.in_play[:, None, :] * (1 - np.eye(seats, dtype=alone.dtype))
    met = (rivals[:, :, None, :] @ _rectified(pairs))[:, :, 0]
    whole = _rectified(_layer(alone, weights.whole) + product(met, weights.met))
    scores = _layer(whole, weights.scores)
    table = (shares(seen.in_play)[:, None] @ scores[..., 1:])[:, 0]
    scores = np.concatenate([np.where(seen.in_play > 0, scores[..., 0], -np.inf), table], axis=1)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return Layers(alone, pairs, met, whole, odds / odds.sum(axis=1, keepdims=True))


def shares(in_play: Floats) -> Floats:
    count: Floats = in_play.sum(axis=1, keepdims=True)
    return in_play / np.maximum(count, 1)


def product(inputs: Floats, matrix: Floats) -> Floats:
    """As `inputs @ matrix`, but in one multiplication instead of one for each position."""
    return (inputs.reshape(-1, len(matrix)) @ matrix).reshape(*inputs.shape[:-1], -1)


def _layer(inputs: Floats, weights: Floats) -> Floats:
    outputs = product(inputs, weights[:-1])
    outputs += weights[-1]
    return outputs


def _rectified(sums: Floats) -> Floats:
    return np.maximum(sums, 0, out=sums)
