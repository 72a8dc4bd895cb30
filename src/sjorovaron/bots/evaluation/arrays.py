"""The arrays that features are built from. The last axis is the position, and the one before it the pirate.

They are single floats, made by looking up and by plain arithmetic alone, which every processor rounds alike.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..odds import PIPS, TURN, odds_of_throwing
from . import encoding as col
from .island_tables import OUT_OF_REACH, OUT_OF_SIGHT

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
Feature = NDArray[Any]


def floats(numbers: object) -> Floats:
    return np.asarray(numbers, np.float32)


STEPS = np.arange(OUT_OF_REACH + 1)
NEARNESS = floats([STEPS == 0, [*map(odds_of_throwing, STEPS.tolist())], np.exp(-STEPS / 7), np.exp(-STEPS / 20)])
"""By steps: is he there, the odds that one throw takes him there, and how near it is in two measures."""
AIM = floats([(throw == 0, odds_of_throwing(throw)) for throw in range(OUT_OF_SIGHT + 1)]).T.copy()
"""By the throw in `IslandTables.sight`: has he a line of fire, and the odds that he has one after a walk."""
NOT_THERE = np.ones((OUT_OF_REACH, len(STEPS))) * (STEPS > 0)
"""By walks and steps: the odds that so many walks have not yet taken him there."""
for _walks in range(1, len(NOT_THERE)):
    NOT_THERE[_walks] = np.mean([NOT_THERE[_walks - 1, np.maximum(STEPS - pips, 0)] for pips in PIPS], axis=0)
WALKS = floats(NOT_THERE.sum(axis=0))
"""By steps: how many walks they take, on average."""


class Pirates(NamedTuple):
    at: Ints
    in_play: Bools
    lying: Ints
    """0 if he stands, else one more than the turns that he has to sit out."""
    idle: Floats
    """The turns until he may walk or shoot."""
    pieces: Floats
    knows: Bools
    """Only while the chest is hunted."""
    swept: Ints
    level: Ints
    holds: Bools
    wait: Floats
    """The share of the seats that play before him."""
    extra_turns: Floats

    @classmethod
    def of(cls, position: Ints, nowhere: int) -> "Pirates":
        by_pirate = position[col.PIRATES :].reshape(-1, col.PER_PIRATE, position.shape[1])
        at, lying, pieces, knows, swept, level = by_pirate.swapaxes(0, 1)
        seats = np.arange(len(at))[:, None]
        wait = (seats - position[col.WHOSE_TURN]) % len(at)
        return cls(
            at=at,
            in_play=at != nowhere,
            lying=lying,
            idle=floats(np.maximum(lying - 1, swept)),
            pieces=floats(pieces),
            knows=(knows > 0) & (position[col.CHEST] == col.Chest.HUNTED),
            swept=swept,
            level=level,
            holds=position[col.HOLDER] == seats,
            wait=floats(wait / len(at)),
            extra_turns=floats((wait == 0) * position[col.EXTRA_TURNS]),
        )

    def rivals(self) -> Bools:
        """Of each pair: whether they are two, and both in play."""
        rivals: Bools = self.in_play[:, None] & self.in_play & ~np.eye(len(self.at), dtype=bool)[..., None]
        return rivals

    def delay(self) -> Floats:
        """The steps that he is behind in any race, for the turns that he has to wait."""
        delay: Floats = TURN * (self.idle + self.wait - self.extra_turns)
        return delay


def between(table: NDArray[np.uint8], starts: Ints | int, goals: Ints | int) -> NDArray[np.uint8]:
    """As `table[starts, goals]`, but quicker."""
    found: NDArray[np.uint8] = table.take(starts * table.shape[1] + goals)
    return found


def in_time(turns: Floats, steps: Feature) -> Floats:
    """About the odds that so many turns take him so many steps. With no turn he can do nothing there."""
    turns = np.maximum(turns, 0)
    odds: Floats = ((TURN * turns + 0.5 - steps) / (4.5 + 1.5 * turns) + 0.5).clip(0, 1) * np.minimum(turns, 1)
    return odds


def first_there(steps: Floats, racing: Feature, axis: int = 0) -> Floats:
    """About the odds that each along the axis wins a race. The longer it is, the less a lead is worth."""
    pace = 4 / (4 + np.maximum(steps, 0))
    pace *= pace
    odds = pace * pace * pace * racing
    shares: Floats = odds / (odds.sum(axis=axis, keepdims=True) + 1e-12)
    return shares


def squashed(steps: Floats) -> Floats:
    """From -1 to 1, and halfway there at 8 steps."""
    return steps / (np.abs(steps) + 8.0)


def stacked(features: Sequence[Feature], shape: tuple[int, ...]) -> Floats:
    """Each is one feature, which need not have every axis of the shape, or several along further axes in front."""
    blocks = [each.reshape(-1, *each.shape[-len(shape) :]) if each.ndim > len(shape) else (each,) for each in features]
    stack, start = np.empty((sum(map(len, blocks)), *shape), np.float32), 0
    for block in blocks:
        stack[start : start + len(block)] = block
        start += len(block)
    return stack
