"""A game as it is stored at one moment, and who is there."""

from dataclasses import dataclass
from typing import Literal

from ...engine import View
from ..errors import Refused
from .action_log import ActionLog
from .chat import Remark
from .seats import Seat, Setup

Stage = Literal["lobby", "playing", "paused", "ended", "finished"]
Awaits = Literal["person", "bot", "nobody"]


@dataclass(frozen=True, eq=False, slots=True)
class Sitting:
    """Never changes, so it may be read from any thread."""

    id: str
    setup: Setup
    begun: ActionLog | None = None
    changes: int = 0
    """How often it has been written. A write names this, so of two servers only one can follow it."""
    deadline: float | None = None
    """When the turn clock runs out, in seconds since 1970."""
    remarks: tuple[Remark, ...] = ()

    @property
    def log(self) -> ActionLog:
        if self.begun is None:
            raise Refused("not_begun")
        return self.begun

    @property
    def version(self) -> int:
        return self.begun.version if self.begun else 0

    @property
    def last_remark(self) -> int:
        return self.remarks[-1].number if self.remarks else 0

    @property
    def stage(self) -> Stage:
        """The host ends a game; the rules finish it."""
        return "finished" if self.begun and self.begun.game.over else self.setup.terms.stage

    @property
    def over(self) -> bool:
        return self.stage in ("ended", "finished")

    @property
    def awaited(self) -> Seat | None:
        """Whose move it is, while the game runs."""
        seat = self.log.game.to_act if self.stage == "playing" else None
        return self.setup.seats[seat] if isinstance(seat, int) else None

    @property
    def awaits(self) -> Awaits:
        if self.over:
            return "nobody"
        return "bot" if (seat := self.awaited) and seat.played_by else "person"

    def seat_of(self, hashed: str) -> int:
        if (seat := self.setup.seat_of(hashed)) is None:
            raise Refused("unknown_token")
        return seat

    def holder(self, hashed: str) -> Seat:
        return self.setup.seats[self.seat_of(hashed)]

    def view_for_a_hint(self, seat: int) -> View:
        """Refuses unless this seat may have one now."""
        game = self.log.game
        if self.over:
            raise Refused("game_is_over")
        if not self.setup.has_hints:
            raise Refused("hints_are_off")
        if self.stage == "paused":
            raise Refused("paused")
        if seat != game.to_act or self.awaits != "person":
            raise Refused("out_of_turn")
        return game.view(seat)


@dataclass(frozen=True, slots=True)
class Presence:
    pirates: frozenset[str] = frozenset()
    onlookers: int = 0

    def __add__(self, other: "Presence") -> "Presence":
        return Presence(self.pirates | other.pirates, self.onlookers + other.onlookers)


NOBODY = Presence()
