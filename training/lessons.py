"""What a position was really worth: the temporal-difference return, TD(λ), with the luck taken out.

The search knew what each throw was worth against the others, and that difference is nought on average. With it left
in, a lesson would be mostly noise.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sjorovaron.bots.judgement.features import Features, Floats
from sjorovaron.bots.judgement.network import BATCH, DAWDLING, Judgement, think

TRACE = 0.72  # λ: how much is learnt from what came later, and not from how the next turn looked
DAWDLE = 0.005  # the share of every chance that a round costs


class Logbook(NamedTuple):
    """Games at one table, turn by turn."""

    seen: tuple[Features, Features]
    """Of the turns in the battle, and of those in the chase."""
    in_battle: NDArray[np.bool_]
    luck: Floats
    left: NDArray[np.intp]
    """The turns left of the game, after this one."""
    results: Floats
    """For each game's last turn, in order."""


class Lessons(NamedTuple):
    seen: Features
    worth: Floats


def lessons_of(book: Logbook, judgement: Judgement) -> list[Lessons]:
    """For each phase. Old games are read anew, so that what has been learnt of endings reaches the openings."""
    phases, glances = (book.in_battle, ~book.in_battle), np.empty_like(book.luck)
    for weights, seen, phase in zip(judgement, book.seen, phases, strict=True):
        pages = [page_of(seen, slice(start, start + BATCH)) for start in range(0, len(seen.own), BATCH)]
        glances[phase] = np.concatenate([think(weights, page).chances for page in pages])
    dawdle = DAWDLE / book.seen[0].in_play.shape[1]
    worth = np.zeros_like(glances)
    for left in range(book.left.max() + 1):
        [turns] = np.nonzero(book.left == left)
        after = TRACE * worth[turns + 1] + (1 - TRACE) * glances[turns + 1] if left else book.results
        worth[turns] = (1 - dawdle) * (after - book.luck[turns])
        worth[turns, DAWDLING] += dawdle
    return [Lessons(seen, worth[phase]) for seen, phase in zip(book.seen, phases, strict=True)]


def page_of(seen: Features, turns: slice | NDArray[np.int64]) -> Features:
    return Features(*(part[turns] for part in seen))


def bound(books: list[Logbook]) -> Logbook:
    """As one. The tables must be of one size."""
    seen, *others = zip(*books, strict=True)
    battle, chase = (Features(*map(np.concatenate, zip(*phase, strict=True))) for phase in zip(*seen, strict=True))
    return Logbook((battle, chase), *map(np.concatenate, others))
