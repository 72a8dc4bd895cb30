"""A table as it is stored at one moment."""

from dataclasses import dataclass
from typing import Any, Literal

from ...engine import Game, View
from ..errors import Refused
from .action_log import ActionLog
from .chat import ChatLine
from .seats import Seat
from .setup import Setup

Stage = Literal["lobby", "playing", "paused", "ended", "finished"]
Awaits = Literal["person", "bot", "nobody"]


@dataclass(frozen=True, eq=False, slots=True)
class TableState:
    """Never changes, so it may be read from any thread."""

    id: str
    setup: Setup
    log: ActionLog | None = None
    """None in a lobby."""
    changes: int = 0
    """How often it has been written. A write names this, so of two writers only one can follow it."""
    deadline: float | None = None
    """When the turn clock runs out, in seconds since 1970."""
    chat: tuple[ChatLine, ...] = ()

    @property
    def game(self) -> Game:
        return self._begun().game

    @property
    def snapshot(self) -> dict[str, Any]:
        return self._begun().snapshot

    @property
    def version(self) -> int:
        return self.log.version if self.log else 0

    @property
    def last_line(self) -> int:
        return self.chat[-1].number if self.chat else 0

    @property
    def stage(self) -> Stage:
        """The host ends a game; the rules finish it."""
        return "finished" if self.log and self.log.game.over else self.setup.settings.stage

    @property
    def over(self) -> bool:
        return self.stage in ("ended", "finished")

    @property
    def awaited(self) -> Seat | None:
        """Whose move it is, while the game runs."""
        seat = self.game.to_act if self.stage == "playing" else None
        return self.setup.seats[seat] if isinstance(seat, int) else None

    @property
    def awaits(self) -> Awaits:
        if self.over:
            return "nobody"
        return "bot" if (seat := self.awaited) and seat.played_by else "person"

    @property
    def people_in_play(self) -> list[Seat]:
        """Those who are not out, with or without a stand-in."""
        pirates = self.snapshot["pirates"]
        return [seat for seat, now in zip(self.setup.seats, pirates, strict=True) if not (seat.bot or now["out"])]

    def is_last_person(self, seat: Seat) -> bool:
        """Without him the game would wait for nobody, and the bots would play it out in seconds."""
        in_play = self.people_in_play
        others = in_play if seat in in_play else self.setup.seats  # whoever is out may still throw for the raft
        return all(other.played_by for other in others if other.pirate != seat.pirate)

    def seat_of(self, token_hash: str) -> int:
        if (seat := self.setup.seat_of(token_hash)) is None:
            raise Refused("unknown_token")
        return seat

    def holder(self, token_hash: str) -> Seat:
        return self.setup.seats[self.seat_of(token_hash)]

    def view_for_a_hint(self, seat: int) -> View:
        """Refuses unless this seat may have one now."""
        game = self.game
        if self.over:
            raise Refused("game_is_over")
        if not self.setup.has_hints:
            raise Refused("hints_are_off")
        if self.stage == "paused":
            raise Refused("paused")
        if seat != game.to_act or self.awaits != "person":
            raise Refused("out_of_turn")
        return game.view(seat)

    def _begun(self) -> ActionLog:
        if self.log is None:
            raise Refused("not_begun")
        return self.log
