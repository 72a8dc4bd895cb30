"""From features to chances: a small neural network that treats every seat alike, at a table of any size.

It sizes up each pirate alone, then each against each other, and then gives him a score. The scores, and two for the
table, are shared out as chances: one for each seat, then NO_WINNER and DAWDLING.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .features import Features, Floats

NO_WINNER, DAWDLING = -2, -1
"""DAWDLING is no real ending. In training each turn gives it a little, so that an early win is worth more."""

FILE = Path(__file__).with_name("weights.npz")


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


def load(file: Path) -> Weights:
    # Doubles, so that no processor's way of rounding changes a choice.
    with np.load(file) as stored:
        return Weights(*(stored[name].astype(float) for name in Weights._fields))


@cache
def fitted() -> Weights:
    return load(FILE)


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
