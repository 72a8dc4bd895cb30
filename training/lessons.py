"""What a position was really worth: the temporal-difference return, TD(λ), with the luck taken out.

The search knew what each throw was worth against the others, and that difference is nought on average. With it left
in, a lesson would be mostly noise.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sjorovaron.bots.judgement.features import Features, features
from sjorovaron.bots.judgement.measures import Floats
from sjorovaron.bots.judgement.network import DAWDLING, Judgement, phases
from sjorovaron.bots.judgement.survey import Survey

TRACE = 0.72  # λ: how much is learnt from what came later, and not from how the next turn looked
DAWDLE = 0.005  # the share of every chance that a round costs


class Logbook(NamedTuple):
    """One game, turn by turn."""

    sketches: list[list[int]]
    luck: list[Floats]
    result: Floats


class Lessons(NamedTuple):
    seen: Features
    worth: Floats

    def page(self, turns: NDArray[np.int64]) -> "Lessons":
        return Lessons(Features(*(part[turns] for part in self.seen)), self.worth[turns])


def lessons_of(books: list[Logbook], survey: Survey, judgement: Judgement) -> list[Lessons | None]:
    """From games at one table: those of the battle, and those of the chase if any game came that far."""
    rows = np.array([sketch for book in books for sketch in book.sketches])
    worth = np.concatenate([_worth(book, judgement.chances(survey, np.array(book.sketches))) for book in books])
    return [
        Lessons(features(survey, rows[turns]).as_type(np.float32), worth[turns]) if len(turns) else None
        for turns in phases(rows)
    ]


def bound(books: list[Lessons]) -> Lessons:
    """As one. The tables must be of one size."""
    seen, worth = zip(*books, strict=True)
    return Lessons(Features(*map(np.concatenate, zip(*seen, strict=True))), np.concatenate(worth))


def _worth(book: Logbook, glances: Floats) -> Floats:
    dawdle = DAWDLE / (len(book.result) - 2)
    worth, after = np.empty(glances.shape, np.float32), book.result
    for turn in reversed(range(len(worth))):
        worth[turn] = (1 - dawdle) * (after - book.luck[turn])
        worth[turn, DAWDLING] += dawdle
        after = TRACE * worth[turn] + (1 - TRACE) * glances[turn]
    return worth
