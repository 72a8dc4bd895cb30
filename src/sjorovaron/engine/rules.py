"""The rules' numbers, and the house rules that a table may choose."""

from dataclasses import dataclass

RULES_VERSION = 1
"""Stored with every game. Raise it when the same actions would play out differently."""

MIN_PLAYERS, MAX_PLAYERS = 2, 6
PIECES = 8  # of the map (S3)
MAX_WOUND_TURNS, MAX_EXTRA_TURNS = 3, 5  # as printed; a house rule can only lower them

RANGES = {
    "hit_faces": range(1, 6),
    "wound_turns": range(1, MAX_WOUND_TURNS + 1),
    "extra_turns": range(MAX_EXTRA_TURNS + 1),
}
"""What each of the house rules' numbers may be."""


@dataclass(frozen=True)
class Rules:
    hit_faces: int = 2
    """How many of the shot die's six faces hit (H3)."""

    lethal: bool | None = None
    """The extra rule (H7). None: in force with five or six players."""

    wound_turns: int = MAX_WOUND_TURNS
    """How many turns a pirate who is hit sits out (H4)."""

    extra_turns: int = MAX_EXTRA_TURNS
    """How many extra turns the first to know the site gets (M2)."""

    def __post_init__(self) -> None:
        for name, allowed in RANGES.items():
            if type(number := getattr(self, name)) is not int or number not in allowed:
                raise ValueError(f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {number!r}")
        if self.lethal is not None and type(self.lethal) is not bool:
            raise ValueError(f"lethal must be true, false or left out, not {self.lethal!r}")

    def is_lethal(self, players: int) -> bool:
        return players >= 5 if self.lethal is None else self.lethal


PRESETS = {"printed": Rules(), "children": Rules(hit_faces=3, lethal=False, wound_turns=1, extra_turns=3)}
"""Small children wait less, and no shot puts them out. More hits make up for the shorter time to rob somebody."""
