"""What is said at a table: talk, and notices of what has been done to the seats and the game."""

from dataclasses import dataclass
from typing import Literal

REMARKS_KEPT = 100

Kind = Literal[
    "talk",
    "phrase",
    "nudge",
    "left",
    "freed",
    "reissued",
    "claimed",
    "stood_in",
    "returned",
    "took_over",
    "deputy",
    "paused",
    "resumed",
    "ended",
    "rematch",
]


@dataclass(frozen=True, slots=True)
class Named:
    """Somebody as he was called just then."""

    pirate: str
    name: str | None


@dataclass(frozen=True, slots=True)
class Remark:
    number: int
    """From 1."""
    kind: Kind
    who: Named | None
    whom: Named | None
    text: str | None
    """Free text, a phrase's key, or the version at which a nudge was given."""
