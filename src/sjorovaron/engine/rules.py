"""The rules' numbers, and the options that a table may choose."""

from dataclasses import dataclass

RULES_VERSION = 1
"""Stored with every game. Raise it when the same actions would play out differently."""

MIN_PLAYERS, MAX_PLAYERS = 2, 6
PIECES = 8  # of the map (S3)
TURNS_TO_SIT_OUT = 3  # H4
EXTRA_TURNS = 5  # M2


@dataclass(frozen=True)
class Rules:
    hit_faces: int = 2
    """How many of the shot die's six faces hit (H3)."""

    lethal: bool | None = None
    """The extra rule (H7). None: in force with five or six players."""

    def __post_init__(self) -> None:
        if type(self.hit_faces) is not int or not 1 <= self.hit_faces <= 5:
            raise ValueError(f"hit_faces must be a whole number from 1 to 5, not {self.hit_faces!r}")
        if self.lethal is not None and type(self.lethal) is not bool:
            raise ValueError(f"lethal must be true, false or left out, not {self.lethal!r}")

    def is_lethal(self, players: int) -> bool:
        return players >= 5 if self.lethal is None else self.lethal
