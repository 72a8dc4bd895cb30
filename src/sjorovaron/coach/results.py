"""What the coach answers. The server builds its schema from these, so this module must not import NumPy or a bot."""

from dataclasses import dataclass
from typing import Any

from ..engine.cells import Cell


@dataclass(frozen=True)
class Reason:
    """The key of a sentence, and what fills its blanks."""

    key: str
    seat: int | None = None
    cell: Cell | None = None
    count: int | None = None


@dataclass(frozen=True)
class Hint:
    action: str
    reason: Reason


@dataclass(frozen=True)
class TurningPoint:
    position: int
    """After the throw that turned the game."""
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


@dataclass
class Tries:
    made: int
    succeeded: int


@dataclass
class Counts:
    """What befell one seat in the whole game. Anybody can count these in the logbook."""

    shots: Tries
    shot_at: Tries
    searches: Tries
    """His digging and dragging for the chest."""
    turns_wounded: int
    most_pieces: int


@dataclass(frozen=True)
class Verdict:
    """The key of the sentence that sums up one seat's game, and what fills its blanks."""

    key: str
    count: int | None = None
    total: int | None = None
    round: int | None = None


@dataclass(frozen=True)
class Account:
    verdict: Verdict
    counts: Counts


@dataclass(frozen=True)
class Graph:
    positions: list[int]
    chances: list[list[float]]
    """At each of those positions, for each seat. What is left of 100 is that nobody wins."""


@dataclass(frozen=True)
class Review(Graph):
    turning_points: list[TurningPoint]
    mistakes: list[Mistake]
    accounts: list[Account]
    start: int
    """The position from which turning points and mistakes were looked for: 1, unless time ran out."""
