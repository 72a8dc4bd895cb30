"""Who sits at a table, and who is connected."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from ...bots import LEVELS
from ..errors import Refused

STYLE_OF = {
    "hook": "avenger",
    "markisen": "dandy",
    "tjo-pang": "gunslinger",
    "svullo": "rafter",
    "hannibal": "brawler",
    "manskaran": "sneak",
}
"""How the computer plays each pirate. The catalogues say it in words, under `pirate.*.style`."""
PIRATES = tuple(STYLE_OF)
STAND_IN = "mate"

Absence = Literal["away", "idle"]
"""One who was away gets his seat back by connecting. One who was connected, but idle, must ask for it."""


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
    stand_in: Absence | None = None
    rank: Literal["host", "deputy"] | None = None
    request_hash: str | None = field(default=None, repr=False)
    """Somebody without the token has asked for the seat. If the host grants that, this becomes the token's hash."""

    @property
    def played_by(self) -> str | None:
        """The bot that chooses for this seat just now."""
        return self.bot or (STAND_IN if self.stand_in else None)

    @property
    def style(self) -> str | None:
        """A stand-in has none, since he plays for a person. Nor has a host's own bot."""
        return STYLE_OF[self.pirate] if self.bot in LEVELS else None

    def require_host(self) -> None:
        if self.rank is None:
            raise Refused("not_the_host")


def new_bot_seed() -> int:
    return secrets.randbits(53)  # so that a record's seeds survive being read as JavaScript numbers


@dataclass(frozen=True, slots=True)
class Presence:
    pirates: frozenset[str] = frozenset()
    onlookers: frozenset[str] = frozenset()
    """Their viewers' ids. One who polls may be at several servers at once, and counts once."""

    def __add__(self, other: "Presence") -> "Presence":
        return Presence(self.pirates | other.pirates, self.onlookers | other.onlookers)


NOBODY = Presence()
