"""Moves the weights towards the lessons: cross-entropy, its gradient by hand, and Adam."""

from collections.abc import Sequence

import numpy as np

from sjorovaron.bots.judgement.features import Features
from sjorovaron.bots.judgement.measures import Floats
from sjorovaron.bots.judgement.network import Weights, product, shares, think

from .lessons import Lessons, bound

ALONE, PAIRS, WHOLE = 96, 48, 80  # the layers' widths
BATCH = 256
AVERAGING = 0.005  # he plays by a running average of the weights, which is steadier than the last step's


def untaught(seen: Features, rng: np.random.Generator) -> Weights:
    own, mutual = seen.own.shape[-1], seen.mutual.shape[-1]
    shapes = (own + 1, ALONE), (mutual + 1, PAIRS), (ALONE, PAIRS), (ALONE, PAIRS), (ALONE + 1, WHOLE), (PAIRS, WHOLE)
    layers = [rng.normal(0, rows**-0.5, (rows, columns)) for rows, columns in shapes]
    return Weights._make([*layers, rng.normal(0, 0.01, (WHOLE + 1, 3))])


def gradient(weights: Weights, lessons: Lessons) -> Weights:
    seen, layers = lessons.seen, think(weights, lessons.seen)
    seats = seen.in_play.shape[1]
    # With the luck taken out, one who is out may be left a little chance. It is nothing to learn from.
    worth = lessons.worth.copy()
    worth[:, :seats] *= seen.in_play
    error = (layers.chances * worth.sum(axis=1, keepdims=True) - worth) / len(worth)
    scores = np.concatenate([error[:, :seats, None], shares(seen.in_play)[..., None] * error[:, None, seats:]], axis=2)
    whole = product(scores, weights.scores[:-1].T) * (layers.whole > 0)
    rivals = seen.in_play[:, None, :] * (1 - np.eye(seats, dtype=whole.dtype))
    pairs = product(whole, weights.met.T)[:, :, None] * rivals[..., None] * (layers.pairs > 0)
    mine, his = pairs.sum(axis=2), pairs.sum(axis=1)
    alone = product(whole, weights.whole[:-1].T) + product(mine, weights.mine.T) + product(his, weights.his.T)
    alone *= layers.alone > 0
    return Weights(
        alone=_with_bias(seen.own, alone),
        mutual=_with_bias(seen.mutual, pairs),
        mine=_outer(layers.alone, mine),
        his=_outer(layers.alone, his),
        whole=_with_bias(layers.alone, whole),
        met=_outer(layers.met, whole),
        scores=_with_bias(layers.whole, scores),
    )


class Pupil:
    def __init__(self, weights: Weights, rng: np.random.Generator) -> None:
        self._weights = Weights(*(layer.astype(np.float32) for layer in weights))
        self.steady = Weights(*(layer.copy() for layer in self._weights))
        self._drift = [np.zeros_like(layer) for layer in self._weights]
        self._spread = [np.zeros_like(layer) for layer in self._weights]
        self._rng, self._steps = rng, 0

    def study(self, books: Sequence[Lessons], steps: int, rate: float) -> None:
        """A batch must be of one size of table, and is drawn from all the books of that size."""
        by_table: dict[int, list[Lessons]] = {}
        for book in books:
            by_table.setdefault(book.worth.shape[1], []).append(book)
        tables = [bound(alike) for alike in by_table.values()]
        pages = np.array([len(table.worth) for table in tables])
        for index in self._rng.choice(len(tables), steps, p=pages / pages.sum()) if tables else ():
            self._step(tables[index].page(self._rng.integers(pages[index], size=BATCH)), rate)

    def _step(self, batch: Lessons, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slopes = gradient(self._weights, batch)
        for layer, slope, drift, spread, steady in zip(
            self._weights, slopes, self._drift, self._spread, self.steady, strict=True
        ):
            drift += 0.1 * (slope - drift)
            spread += 0.005 * (slope * slope - spread)
            layer -= rate * (drift / (np.sqrt(spread) + 1e-8) + 0.02 * layer)
            steady += AVERAGING * (layer - steady)


def _outer(inputs: Floats, errors: Floats) -> Floats:
    return inputs.reshape(-1, inputs.shape[-1]).T @ errors.reshape(-1, errors.shape[-1])


def _with_bias(inputs: Floats, errors: Floats) -> Floats:
    return np.vstack([_outer(inputs, errors), errors.reshape(-1, errors.shape[-1]).sum(axis=0)])
