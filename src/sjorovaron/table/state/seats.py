"""Who sits at a table, on what terms, and how a seat proves itself."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ...engine import Game, Island, Rules
from ..dice import Dice
from ..errors import Refused

PIRATES = ("hook", "markisen", "tjo-pang", "svullo", "hannibal", "manskaran")
STAND_IN = "mate"


@dataclass(frozen=True, slots=True)
class Seat:
    pirate: str
    """Also the seat's key: its number changes in a lobby."""
    name: str | None = None
    bot: str | None = None
    auto: bool = False
    """The table plays his only legal action for him, when no throw follows it."""
    bot_seed: int | None = field(default=None, repr=False)
    """Secret until the game is over: with it, a bot's moves would betray the site."""
    token_hash: str | None = field(default=None, repr=False)
    pass_hash: str | None = field(default=None, repr=False)
    """A pass is exchanged once for a new token, so that a token is never in a link that others have seen."""
    stand_in: Literal["away", "idle"] | None = None
    """Who was away gets his seat back by connecting. Who was there, but idle, must ask."""
    rank: Literal["host", "deputy"] | None = None

    @property
    def played_by(self) -> str | None:
        """The bot that chooses for this seat just now."""
        return self.bot or (STAND_IN if self.stand_in else None)

    def need_powers(self) -> None:
        if self.rank is None:
            raise Refused("not_the_host")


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
    replay: str = field(default_factory=lambda: new_id())
    """An id of its own, since the game's would show the talk."""
    rematch: str | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """All about a game but its actions and its talk."""

    island: Island
    rules: Rules
    seats: tuple[Seat, ...]
    dice: Dice
    terms: Settings = field(default_factory=Settings)

    @classmethod
    def with_new_secrets(cls, island: Island, rules: Rules, seats: Sequence[Seat], terms: Settings) -> "Setup":
        seeded = tuple(replace(seat, bot_seed=new_bot_seed() if seat.bot else None) for seat in seats)
        return cls(island, rules, seeded, Dice(), replace(terms, replay=new_id()))

    @property
    def has_hints(self) -> bool:
        return sum(not seat.bot for seat in self.seats) == 1 if self.terms.hints is None else self.terms.hints

    def new_game(self) -> Game:
        return Game(self.island, len(self.seats), self.rules)

    def seat_of(self, hashed: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.token_hash == hashed:
                return number
        return None


def new_id() -> str:
    return secrets.token_hex(16)


def new_bot_seed() -> int:
    return secrets.randbits(53)  # so that a record's seeds survive being read as JavaScript numbers


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough to make a stolen database useless for play."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
