"""A table's chat: what players say, and notices of what has been done to the seats and the game."""

from dataclasses import dataclass
from typing import Literal

LINES_KEPT = 100

LineKind = Literal[
    "talk",
    "phrase",
    "nudge",
    "left",
    "freed",
    "reissued",
    "claimed",
    "stood_in",
    "returned",
    "waits_for",
    "took_over",
    "deputy",
    "host_back",
    "paused",
    "resumed",
    "ended",
    "rematch",
]


@dataclass(frozen=True, slots=True)
class Named:
    """A seat, with the name that it had when the line was added."""

    pirate: str
    name: str | None


@dataclass(frozen=True, slots=True)
class ChatLine:
    number: int
    """From 1."""
    kind: LineKind
    who: Named | None
    whom: Named | None
    text: str | None
    """Free text, a phrase's key, or the version at which a nudge was given."""
