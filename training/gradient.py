"""The slope of the cross-entropy between the network's chances and the targets, worked out by hand."""

import numpy as np

from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.features import Features
from sjorovaron.bots.evaluation.network import Weights, forward, product, rivals, shares


def gradient(weights: Weights, inputs: Features, targets: Floats) -> Weights:
    """The last axis is the position."""
    layers, seats, share = forward(weights, inputs), len(inputs.in_play), shares(inputs.in_play)
    # With the luck taken out, one who is out may be left a little chance. It is nothing to learn from.
    targets = np.concatenate([targets[:seats] * inputs.in_play, targets[seats:]])
    error = (layers.chances * targets.sum(axis=0) - targets) / targets.shape[1]
    scores = np.concatenate([error[None, :seats], error[seats:, None] * share])
    last = product(weights.scores.T, scores) * (layers.last > 0)
    table = last.sum(axis=1)
    whole = (product(weights.last.T, last) + (weights.table.T @ table)[:, None] * share) * (layers.whole > 0)
    pairs = product(weights.met.T, whole)[:, None] * (layers.pairs > 0)
    mine = pairs.sum(axis=1)
    his = pairs[:, np.arange(seats - 1)[:, None], rivals(seats)[1].argsort(axis=1)].sum(axis=1)
    alone = product(weights.whole.T, whole) + product(weights.mine.T, mine) + product(weights.his.T, his)
    alone *= layers.alone > 0
    return Weights(
        shared=np.concatenate([each.sum(axis=1) for each in (alone, mine, whole, last, scores)]) @ inputs.shared.T,
        alone=_outer(alone, inputs.own),
        mutual=_outer(pairs, layers.both_ways),
        mine=_outer(mine, layers.alone),
        his=_outer(his, layers.alone),
        whole=_outer(whole, layers.alone),
        met=_outer(whole, layers.met),
        last=_outer(last, layers.whole),
        table=_outer(table, layers.table),
        scores=_outer(scores, layers.last),
    )


def _outer(errors: Floats, inputs: Floats) -> Floats:
    return errors.reshape(len(errors), -1) @ inputs.reshape(len(inputs), -1).T
