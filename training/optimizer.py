"""Fits the weights to the samples: cross-entropy, its gradient by hand, and Adam."""

from collections.abc import Sequence

import numpy as np

from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.features import Features
from sjorovaron.bots.evaluation.network import Weights, forward, mean_weights, product

from .samples import Samples, concatenate

ALONE, PAIRS, WHOLE = 96, 48, 80  # the layers' widths
BATCH = 256
AVERAGING = 0.005  # he plays by a running average of the weights, which is steadier than the last step's


def random_weights(inputs: Features, rng: np.random.Generator) -> Weights:
    own, mutual = inputs.own.shape[-1], inputs.mutual.shape[-1]
    shapes = (own + 1, ALONE), (mutual + 1, PAIRS), (ALONE, PAIRS), (ALONE, PAIRS), (ALONE + 1, WHOLE), (PAIRS, WHOLE)
    layers = [rng.normal(0, rows**-0.5, (rows, columns)) for rows, columns in shapes]
    return Weights._make([*layers, rng.normal(0, 0.01, (WHOLE + 1, 3))])


def gradient(weights: Weights, samples: Samples) -> Weights:
    inputs, layers = samples.inputs, forward(weights, samples.inputs)
    seats = inputs.in_play.shape[1]
    # With the luck taken out, one who is out may be left a little chance. It is nothing to learn from.
    targets = samples.targets.copy()
    targets[:, :seats] *= inputs.in_play
    error = (layers.chances * targets.sum(axis=1, keepdims=True) - targets) / len(targets)
    scores = np.concatenate(
        [error[:, :seats, None], mean_weights(inputs.in_play)[..., None] * error[:, None, seats:]], axis=2
    )
    whole = product(scores, weights.scores[:-1].T) * (layers.whole > 0)
    rivals = inputs.in_play[:, None, :] * (1 - np.eye(seats, dtype=whole.dtype))
    pairs = product(whole, weights.met.T)[:, :, None] * rivals[..., None] * (layers.pairs > 0)
    mine, his = pairs.sum(axis=2), pairs.sum(axis=1)
    alone = product(whole, weights.whole[:-1].T) + product(mine, weights.mine.T) + product(his, weights.his.T)
    alone *= layers.alone > 0
    return Weights(
        alone=_with_bias(inputs.own, alone),
        mutual=_with_bias(inputs.mutual, pairs),
        mine=_outer(layers.alone, mine),
        his=_outer(layers.alone, his),
        whole=_with_bias(layers.alone, whole),
        met=_outer(layers.met, whole),
        scores=_with_bias(layers.whole, scores),
    )


class Optimizer:
    def __init__(self, weights: Weights, rng: np.random.Generator) -> None:
        self._weights = Weights(*(layer.astype(np.float32) for layer in weights))
        self.averaged = Weights(*(layer.copy() for layer in self._weights))
        self._momentum = [np.zeros_like(layer) for layer in self._weights]
        self._variance = [np.zeros_like(layer) for layer in self._weights]
        self._rng, self._steps = rng, 0

    def train(self, parts: Sequence[Samples], steps: int, rate: float) -> None:
        """A batch must have one number of players, and is drawn from all the samples with that number."""
        by_players: dict[int, list[Samples]] = {}
        for part in parts:
            by_players.setdefault(part.targets.shape[1], []).append(part)
        groups = [concatenate(alike) for alike in by_players.values()]
        sizes = np.array([len(group.targets) for group in groups])
        for index in self._rng.choice(len(groups), steps, p=sizes / sizes.sum()) if groups else ():
            self._step(groups[index].select(self._rng.integers(sizes[index], size=BATCH)), rate)

    def _step(self, batch: Samples, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        gradients = gradient(self._weights, batch)
        for layer, slope, momentum, variance, averaged in zip(
            self._weights, gradients, self._momentum, self._variance, self.averaged, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            variance += 0.005 * (slope * slope - variance)
            layer -= rate * (momentum / (np.sqrt(variance) + 1e-8) + 0.02 * layer)
            averaged += AVERAGING * (layer - averaged)


def _outer(inputs: Floats, errors: Floats) -> Floats:
    return inputs.reshape(-1, inputs.shape[-1]).T @ errors.reshape(-1, errors.shape[-1])


def _with_bias(inputs: Floats, errors: Floats) -> Floats:
    return np.vstack([_outer(inputs, errors), errors.reshape(-1, errors.shape[-1]).sum(axis=0)])
