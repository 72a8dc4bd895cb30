"""Turns the reviewer's findings into the graph, its turning points and the mistakes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from .inaccuracies import Inaccuracy, Throw
from .results import Mistake, TurningPoint

TURNING_POINTS = 5
SWING = 0.10
"""The least change in a pirate's chance that turns a game, where the noise is less than that."""
MISTAKES = 3  # for each seat
FADING = 0.85
"""How much of a correction also goes for the position before."""

Chances = Mapping[int, list[float]]


@dataclass
class Findings:
    """What the reviewer has found so far, by position: the number of actions played."""

    start: int = 1
    """From here on, every throw and every choice has been looked at."""
    chances: dict[int, list[float]] = field(default_factory=dict)
    noise: dict[int, float] = field(default_factory=dict)
    throws: dict[int, Throw] = field(default_factory=dict)
    """By the position after each. Those that changed next to nothing are left out."""
    inaccuracies: dict[int, Inaccuracy] = field(default_factory=dict)
    mistakes: dict[int, Mistake] = field(default_factory=dict)
    """The inaccuracies that a second look confirmed."""

    def steps(self) -> list[tuple[int, int]]:
        """The positions before and after each choice from the start on, with its throw if it has one."""
        return list(pairwise(sorted(position for position in self.chances if position >= self.start)))

    def without_luck(self, after: int) -> list[float]:
        """The chances after a step, as they were before its throw fell."""
        return self.throws[after].mean if after in self.throws else self.chances[after]

    def doubtful(self) -> Iterator[Inaccuracy]:
        """The inaccuracies that show in the graph. The others made no difference, as things really stood."""
        for before, after in self.steps():
            found, fallen = self.inaccuracies.get(before), _less(self.chances[before], self.without_luck(after))
            if found and fallen[found.seat] >= found.loss / 2:
                yield found


def steadied(findings: Findings) -> dict[int, list[float]]:
    """The chances in per cent, so that only a throw or a mistake makes a step in them.

    Any other step is the captain changing his mind. His later look sees further, so the earlier ones are corrected.
    """
    graph = dict(sorted(findings.chances.items()))
    for before, after in reversed(findings.steps()):
        raw, throw = findings.chances[after], findings.throws.get(after)
        real = before in findings.mistakes or (after - before > 1 and not throw)
        base = findings.chances[before] if real else findings.without_luck(after)
        # What he learns after a throw that mattered holds for that outcome alone.
        mattered = throw and max(map(abs, _less(raw, throw.mean))) >= findings.noise[after]
        share = throw.odds if throw and mattered else FADING
        row = [max(0, own + share * more) for own, more in zip(base, _less(graph[after], raw), strict=True)]
        graph[before] = [chance / max(1, sum(row)) for chance in row]
    return {at: list(map(_in_per_cent, row, findings.chances[at])) for at, row in graph.items()}


def turning_points(findings: Findings, graph: Chances) -> list[TurningPoint]:
    """The throws that changed a chance the most, and by more than the noise however that is reckoned."""
    swings = []
    for before, after in findings.steps():
        mean, (then, now) = findings.without_luck(after), ([it / 100 for it in graph[at]] for at in (before, after))
        reckonings = _less(findings.chances[after], mean), _less(now, mean), _less(now, then)
        backed = [max(min(changes), -max(changes)) for changes in zip(*reckonings, strict=True)]
        if (swing := max(backed)) >= max(SWING, findings.noise[after]):
            seat = backed.index(swing)
            swings.append((swing, TurningPoint(after, seat, *(_whole(graph[at][seat]) for at in (before, after)))))
    greatest = sorted(swings, key=lambda each: -each[0])[:TURNING_POINTS]
    return sorted((point for _, point in greatest), key=lambda point: point.position)


def mistakes_of(findings: Findings) -> list[Mistake]:
    confirmed = sorted((findings.inaccuracies[position] for position in findings.mistakes), key=lambda each: each.loss)
    # Those of one turn are mostly the same thing, such as a shot passed up both before and after walking.
    by_turn = {(each.round, each.seat): each for each in confirmed}
    return [findings.mistakes[each.position] for each in worst(by_turn.values(), MISTAKES)]


def worst(inaccuracies: Iterable[Inaccuracy], count: int) -> list[Inaccuracy]:
    """Each seat's `count` worst, in the order of the game."""
    by_seat: dict[int, list[Inaccuracy]] = {}
    for each in sorted(inaccuracies, key=lambda each: -each.loss):
        by_seat.setdefault(each.seat, []).append(each)
    return sorted((each for own in by_seat.values() for each in own[:count]), key=lambda each: each.position)


def _less(chances: list[float], others: list[float]) -> list[float]:
    return [one - other for one, other in zip(chances, others, strict=True)]


def _in_per_cent(chance: float, unsteadied: float) -> float:
    """0 and 100 are kept for what is certain."""
    return 100 * unsteadied if unsteadied in (0, 1) else min(max(round(100 * chance, 1), 0.1), 99.9)


def _whole(per_cent: float) -> int:
    """As the page rounds the graph's figures, so that the two agree."""
    return int(per_cent) if per_cent in (0, 100) else min(max(int(per_cent + 0.5), 1), 99)
