"""What a position was really worth: the temporal-difference return, TD(λ), with the luck taken out.

The search knew what each throw was worth against the others, and that difference is nought on average. With it left
in, a lesson would be mostly noise.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sjorovaron.bots.foresight import BATCH
from sjorovaron.bots.judgement.features import Features, Floats
from sjorovaron.bots.judgement.network import DAWDLING, Weights, think

TRACE = 0.75  # λ: how much is learnt from what came later, and not from how the next turn looked
DAWDLE = 0.01  # the share of every chance that a round costs


class Logbook(NamedTuple):
    """Games at one table, turn by turn."""

    seen: Features
    luck: Floats
    left: NDArray[np.intp]
    """The turns left of the game, after this one."""
    results: Floats
    """For each game's last turn, in order."""


class Lessons(NamedTuple):
    seen: Features
    worth: Floats


def lessons_of(book: Logbook, weights: Weights) -> Lessons:
    """Old games are read anew with the latest weights, so that what has been learnt of endings reaches the openings."""
    pages = [slice(start, start + BATCH) for start in range(0, len(book.left), BATCH)]
    glances = np.concatenate([think(weights, page_of(book.seen, page)).chances for page in pages])
    dawdle = DAWDLE / book.seen.in_play.shape[1]
    worth = np.zeros_like(glances)
    for left in range(book.left.max() + 1):
        [turns] = np.nonzero(book.left == left)
        after = TRACE * worth[turns + 1] + (1 - TRACE) * glances[turns + 1] if left else book.results
        worth[turns] = (1 - dawdle) * (after - book.luck[turns])
        worth[turns, DAWDLING] += dawdle
    return Lessons(book.seen, worth)


def page_of(seen: Features, turns: slice | NDArray[np.int64]) -> Features:
    return Features(*(part[turns] for part in seen)).as_type(np.float32)


def bound(books: list[Logbook]) -> Logbook:
    """As one. The tables must be of one size."""
    seen, luck, left, results = zip(*books, strict=True)
    features = Features(*map(np.concatenate, zip(*seen, strict=True)))
    return Logbook(features, np.concatenate(luck), np.concatenate(left), np.concatenate(results))
