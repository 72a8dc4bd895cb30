"""Fits one network's weights to the samples, with SOAP (Vyas and others, 2024).

That is Adam, turned to the axes along which each layer's gradient varies. It suits features that are much alike.
"""

from collections.abc import Sequence

import numpy as np

from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.features import Features
from sjorovaron.bots.evaluation.network import Weights

from .gradient import gradient
from .samples import Samples

ALONE, PAIRS, WHOLE, LAST, SCORES = 128, 48, 112, 64, 3  # the layers' widths
ISLANDS, POSITIONS = 12, 32  # a batch has so many positions from each of so many islands
MOMENTUM, MEMORY = 0.93, 0.99  # what a step keeps of the gradient's mean, and of its spread
TURN_EVERY = 60  # steps
DECAY = 0.03
AVERAGING = 0.006  # he plays by a running average of the weights, which is steadier than the last step's


def random_weights(inputs: Features, rng: np.random.Generator) -> Weights:
    shared, own, mutual = len(inputs.shared), len(inputs.own), 2 * len(inputs.mutual)
    shapes = {
        "shared": (ALONE + PAIRS + WHOLE + LAST + SCORES, shared),
        "alone": (ALONE, own),
        "mutual": (PAIRS, mutual),
        "mine": (PAIRS, ALONE),
        "his": (PAIRS, ALONE),
        "whole": (WHOLE, ALONE),
        "met": (WHOLE, PAIRS),
        "last": (LAST, WHOLE),
        "table": (LAST, WHOLE),
        "scores": (SCORES, LAST),
    }
    scale = {"shared": 0.2, "scores": 0.1}
    return Weights._make(
        rng.normal(0, scale.get(name, 0.7) / shape[1] ** 0.5, shape).astype(np.float32)
        for name, shape in shapes.items()
    )


class Optimizer:
    def __init__(self, weights: Weights, rng: np.random.Generator) -> None:
        self._weights, self._rng = Weights(*(layer.copy() for layer in weights)), rng
        self._layers = [_Soap(layer) for layer in weights]
        self.averaged = Weights(*(layer.copy() for layer in weights))

    def train(self, parts: Sequence[Samples], positions: int, rate: float) -> None:
        """Learns from about that many positions. A batch must have one number of players."""
        sizes, seats = np.array([part.targets.shape for part in parts]).T
        for _ in range(-(-positions // (ISLANDS * POSITIONS))):
            alike = sizes * (seats == self._rng.choice(seats, p=sizes / sizes.sum()))
            drawn = []
            for index in self._rng.choice(len(parts), ISLANDS, p=alike / alike.sum()):
                some = self._rng.integers(sizes[index], size=POSITIONS)
                drawn.append([array[some] for array in (*parts[index].inputs, parts[index].targets)])
            *inputs, targets = (
                np.moveaxis(np.concatenate(arrays), 0, -1).astype(np.float32, order="C")
                for arrays in zip(*drawn, strict=True)
            )
            slopes = gradient(self._weights, Features(*inputs), targets)
            for layer, soap, slope, averaged in zip(self._weights, self._layers, slopes, self.averaged, strict=True):
                layer -= rate * (soap.direction(slope) + DECAY * layer)
                averaged += max(AVERAGING, 3 / (2 + soap.steps)) * (layer - averaged)


class _Soap:
    """For one layer."""

    def __init__(self, layer: Floats) -> None:
        self.steps = 0
        self._mean, self._variance = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), layer.dtype) for size in layer.shape]
        self._axes = [np.eye(size, dtype=layer.dtype) for size in layer.shape]

    def direction(self, slope: Floats) -> Floats:
        self.steps += 1
        if self.steps % 3 == 0:  # a third of the slopes tell the axes well enough
            for spread, along in zip(self._spreads, (slope, slope.T), strict=True):
                spread += (1 - MEMORY) * (along @ along.T - spread)
        if self.steps % TURN_EVERY == 0:
            self._turn()
        rows, columns = self._axes
        turned = rows.T @ slope @ columns
        self._mean += (1 - MOMENTUM) * (turned - self._mean)
        self._variance += (1 - MEMORY) * (turned * turned + 1e-20 - self._variance)
        self._mean[np.abs(self._mean) < 1e-20] = 0  # numbers that fade towards 0 are very slow to reckon with
        warm = min(self.steps / 100, 1) * (1 - MEMORY**self.steps) ** 0.5
        step: Floats = rows @ (warm * self._mean / (np.sqrt(self._variance) + 1e-7)) @ columns.T
        return step

    def _turn(self) -> None:
        axes = [np.linalg.eigh(spread.astype(float))[1].astype(spread.dtype) for spread in self._spreads]
        for each in (*axes, *self._spreads):
            each[np.abs(each) < 1e-15] = 0
        rows, columns = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = rows @ self._mean @ columns.T
        self._variance = (rows * rows) @ self._variance @ (columns * columns).T
        self._axes = axes
