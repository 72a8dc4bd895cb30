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
    """Where one seat's result came from, in per cent: `start`, `luck`, `choices` and `others` add up to it."""

    start: int
    luck: int
    """What all the throws gave him, everybody's, beyond what could be expected of them."""
    choices: int
    """Never above 0, since the chances count on good choices."""
    others: int
    """The rest: what the others' choices gave or cost him, and whatever the captain has misjudged."""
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
    start: int
    """The position that the accounts start from: 1, unless there was no time for the whole game."""
