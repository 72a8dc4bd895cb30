"""A game's review, drawn up from the chances along it and the slips in it. All its figures are in per cent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from .judging import Slip
from .reasons import Reason

TURNING_POINTS = 5
SWING = 0.10
"""The least change in a pirate's chance that turns a game."""
MISTAKES = 3  # for each seat
MISTAKE = 0.04
"""The least loss that is called a mistake."""


@dataclass(frozen=True)
class TurningPoint:
    position: int
    """After the action that turned the game."""
    seat: int
    """Whose chance changed the most."""
    before: int
    after: int


@dataclass(frozen=True)
class Mistake:
    position: int
    """Before it was made."""
    seat: int
    loss: int
    played: dict[str, Any]
    better: dict[str, Any]
    reason: Reason


@dataclass(frozen=True)
class Account:
    """The first four add up to the result."""

    start: int
    luck: int
    """What nobody chose: the dice, and what nobody could foresee."""
    choices: int
    """Never above 0, since the chances count on good choices."""
    others: int
    """What the other pirates' slips gave him, or cost him."""
    result: int
    """100 or 0, or his last chance if the host ended the game."""


@dataclass(frozen=True)
class Review:
    positions: list[int]
    chances: list[list[float]]
    """At each of those positions, for each seat. What is left of 100 is that nobody wins."""
    turning_points: list[TurningPoint]
    mistakes: list[Mistake]
    accounts: list[Account]
    judged_from: int
    """In a very long game, the choices before this position are not judged. Otherwise it is 0."""


def draw_up(
    chances: Mapping[int, Sequence[float]], slips: Sequence[Slip], confirmed: Iterable[Slip], judged_from: int
) -> Review:
    """`chances` are by position, in order. Only a slip that a second look has `confirmed` can be a mistake."""
    first, last = chances[min(chances)], chances[max(chances)]
    mistakes = worst((slip for slip in confirmed if slip.loss >= MISTAKE), MISTAKES)
    return Review(
        positions=list(chances),
        chances=[[round(100 * chance, 1) for chance in row] for row in chances.values()],
        turning_points=_turning_points(chances),
        mistakes=[Mistake(it.position, it.seat, _percent(it.loss), it.played, it.better, it.reason) for it in mistakes],
        accounts=[_account(seat, first[seat], last[seat], slips) for seat in range(len(first))],
        judged_from=judged_from,
    )


def worst(slips: Iterable[Slip], count: int) -> list[Slip]:
    """Each seat's so many worst, in the order of the game."""
    by_seat: dict[int, list[Slip]] = {}
    for slip in sorted(slips, key=lambda slip: -slip.loss):
        by_seat.setdefault(slip.seat, []).append(slip)
    return sorted((slip for own in by_seat.values() for slip in own[:count]), key=lambda slip: slip.position)


def _turning_points(chances: Mapping[int, Sequence[float]]) -> list[TurningPoint]:
    swings = []
    for (earlier, before), (position, after) in pairwise(chances.items()):
        swing, seat = max((abs(after[seat] - before[seat]), seat) for seat in range(len(after)))
        if swing >= SWING and position - earlier <= 2:  # one action, or a call and its throw
            swings.append((swing, TurningPoint(position, seat, _percent(before[seat]), _percent(after[seat]))))
    greatest = sorted(swings, key=lambda each: -each[0])[:TURNING_POINTS]
    return sorted((point for _, point in greatest), key=lambda point: point.position)


def _account(seat: int, first: float, last: float, slips: Sequence[Slip]) -> Account:
    start, result = _percent(first), _percent(last)
    choices = _percent(sum(slip.effects[seat] for slip in slips if slip.seat == seat))
    others = _percent(sum(slip.effects[seat] for slip in slips if slip.seat != seat))
    return Account(start, result - start - choices - others, choices, others, result)


def _percent(chance: float) -> int:
    return round(100 * chance)
