"""All about a game but its actions and its chat: island, rules, seats, dice and settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ...engine import Game, Island, Rules
from ..dice import Dice
from .seats import Seat, new_bot_seed
from .tokens import new_id


@dataclass(frozen=True, slots=True)
class Settings:
    stage: Literal["lobby", "playing", "paused", "ended"] = "playing"
    code: str | None = None
    """Only a game that has had a lobby has one."""
    clock: int | None = None
    """Seconds a turn."""
    free_talk: bool = True
    draw_lots: bool = False
    hints: bool | None = None
    """None: while one person plays against bots."""
    replay: str = field(default_factory=new_id)
    """An id of its own, since the game's would show the chat."""
    rematch: str | None = None


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Setup:
    island: Island
    rules: Rules
    seats: tuple[Seat, ...]
    dice: Dice
    settings: Settings = field(default_factory=Settings)

    def __hash__(self) -> int:
        return hash(self.dice.seed)  # it is looked up at every move, and the seed tells games apart

    @classmethod
    def with_new_secrets(cls, island: Island, rules: Rules, seats: Sequence[Seat], settings: Settings) -> "Setup":
        seeded = tuple(replace(seat, bot_seed=new_bot_seed() if seat.bot else None) for seat in seats)
        return cls(island, rules, seeded, Dice(), replace(settings, replay=new_id()))

    @property
    def has_hints(self) -> bool:
        return sum(not seat.bot for seat in self.seats) == 1 if self.settings.hints is None else self.settings.hints

    def new_game(self) -> Game:
        return Game(self.island, len(self.seats), self.rules)

    def seat_of(self, token_hash: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.token_hash == token_hash:
                return number
        return None
