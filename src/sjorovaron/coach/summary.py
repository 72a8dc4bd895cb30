"""Turns the reviewer's findings into a review. The review's own figures are in per cent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from .inaccuracies import Inaccuracy
from .results import Account, Mistake, Review, TurningPoint

TURNING_POINTS = 5
SWING = 0.10
"""The least change in a pirate's chance that turns a game."""
MISTAKES = 3  # for each seat
MISTAKE = 0.05
"""The least loss that is called a mistake."""


@dataclass
class Findings:
    """What the reviewer has found so far, by position: the number of actions played."""

    start: int = 1
    """From here on, every throw and every choice has been looked at."""
    chances: dict[int, list[float]] = field(default_factory=dict)
    expected: dict[int, list[float]] = field(default_factory=dict)
    """After each throw: the chances that it could be expected to give."""
    inaccuracies: dict[int, Inaccuracy] = field(default_factory=dict)

    def drop_before_start(self) -> None:
        """Forgets the throws and the inaccuracies of a chunk that was left half done."""
        self.expected = {position: mean for position, mean in self.expected.items() if position > self.start}
        self.inaccuracies = {position: each for position, each in self.inaccuracies.items() if position >= self.start}


def summarize(findings: Findings, confirmed: Iterable[Inaccuracy]) -> Review:
    """Only an inaccuracy that a second look has `confirmed` can be a mistake."""
    chances = dict(sorted(findings.chances.items()))
    # Those of one turn are mostly the same thing, such as a shot passed up both before and after walking.
    by_turn = {(each.round, each.seat): each for each in sorted(confirmed, key=lambda each: each.loss)}
    mistakes = worst((each for each in by_turn.values() if each.loss >= MISTAKE), MISTAKES)
    return Review(
        positions=list(chances),
        chances=[[round(100 * chance, 1) for chance in row] for row in chances.values()],
        turning_points=_turning_points(chances),
        mistakes=[Mistake(it.position, it.seat, _percent(it.loss), it.played, it.better, it.reason) for it in mistakes],
        accounts=[_account(seat, findings) for seat in range(len(chances[findings.start]))],
        start=findings.start,
    )


def worst(inaccuracies: Iterable[Inaccuracy], count: int) -> list[Inaccuracy]:
    """Each seat's `count` worst, in the order of the game."""
    by_seat: dict[int, list[Inaccuracy]] = {}
    for each in sorted(inaccuracies, key=lambda each: -each.loss):
        by_seat.setdefault(each.seat, []).append(each)
    return sorted((each for own in by_seat.values() for each in own[:count]), key=lambda each: each.position)


def _turning_points(chances: Mapping[int, Sequence[float]]) -> list[TurningPoint]:
    swings = []
    for (earlier, before), (position, after) in pairwise(chances.items()):
        swing, seat = max((abs(after[seat] - before[seat]), seat) for seat in range(len(after)))
        if swing >= SWING and position - earlier <= 2:  # one action, or a call and its throw
            swings.append((swing, TurningPoint(position, seat, _percent(before[seat]), _percent(after[seat]))))
    greatest = sorted(swings, key=lambda each: -each[0])[:TURNING_POINTS]
    return sorted((point for _, point in greatest), key=lambda point: point.position)


def _account(seat: int, findings: Findings) -> Account:
    chances = findings.chances
    start, result = _percent(chances[findings.start][seat]), _percent(chances[max(chances)][seat])
    luck = _percent(sum(chances[position][seat] - mean[seat] for position, mean in findings.expected.items()))
    choices = -_percent(sum(each.loss for each in findings.inaccuracies.values() if each.seat == seat))
    return Account(start, luck, choices, result - start - luck - choices, result)


def _percent(chance: float) -> int:
    return round(100 * chance)
