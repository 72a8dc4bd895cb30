"""Who sits at a table, and how a seat proves itself."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..engine import Game, Island, Rules
from .dice import Dice

PIRATES = ("hook", "markisen", "tjo-pang", "svullo", "hannibal", "manskaran")


@dataclass(frozen=True)
class Seat:
    pirate: str
    name: str | None = None
    bot: str | None = None
    auto: bool = False
    """The table plays his only legal action for him, when no throw follows it."""
    bot_seed: int | None = field(default=None, repr=False)
    """Secret until the game is over: with it, a bot's moves would betray the site."""


@dataclass(frozen=True)
class Setup:
    """All that is settled before the first action."""

    island: Island
    rules: Rules
    seats: tuple[Seat, ...]
    dice: Dice

    @classmethod
    def with_new_secrets(cls, island: Island, rules: Rules, seats: Sequence[Seat]) -> "Setup":
        # 53 bits, so that a record's seeds survive being read as JavaScript numbers.
        seeded = tuple(replace(seat, bot_seed=secrets.randbits(53) if seat.bot else None) for seat in seats)
        return cls(island, rules, seeded, Dice())

    def new_game(self) -> Game:
        return Game(self.island, len(self.seats), self.rules)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough to make a stolen database useless for play."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
