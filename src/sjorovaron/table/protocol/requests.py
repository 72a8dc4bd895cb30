"""What a client may send. The classes' names are in the OpenAPI description, and so public."""

import unicodedata
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic_core import PydanticCustomError
from typing_extensions import TypeAliasType

from ...engine import Rules
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS, RANGES
from ..state import PIRATES

MAX_NAME = 40
MAX_TOKENS = 4 * MAX_PLAYERS

_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"  # they would turn the words after them round


def one_line(text: str | None) -> str | None:
    if text and any(unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp") or sign in _OVERRIDES for sign in text):
        raise PydanticCustomError("control_characters", "a control character")
    return (text or "").strip() or None


def one_of(names: Collection[str]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            raise PydanticCustomError("one_of", "not listed", {"found": repr(name[:40]), "allowed": ", ".join(names)})
        return name

    return AfterValidator(check)


def _house_rule(name: str, description: str) -> object:
    return Field(ge=RANGES[name][0], le=RANGES[name][-1], description=description)


HitFaces = Annotated[int, _house_rule("hit_faces", "How many of the shot die's six faces hit.")]
WoundTurns = Annotated[int, _house_rule("wound_turns", "How many turns a pirate who is hit sits out.")]
ExtraTurns = Annotated[int, _house_rule("extra_turns", "How many extra turns the first to know the site gets.")]
Name = Annotated[
    str | None,
    Field(max_length=MAX_NAME, description="Shown as typed. Without it, the pirate's."),
    AfterValidator(one_line),
]
Pirate = Annotated[str, one_of(PIRATES), Field(json_schema_extra={"enum": [*PIRATES]})]
Bot = Annotated[
    str, Field(pattern=r"^[\w-]{1,40}$", description="One of the bots in GET /api/options.", examples=["mate"])
]
Hints = Annotated[bool | None, Field(description="Whether hints are given. Null: while one person plays against bots.")]
Clock = Annotated[int | None, Field(ge=2, le=14 * 24 * 60 * 60, description="Seconds a turn. Null: no clock.")]


class RequestBody(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class SeatWanted(RequestBody):
    name: Name = None
    bot: Bot | None = Field(default=None, description="Without it, a person sits here.")
    pirate: Pirate | None = Field(default=None, description="Without it, a free one.")
    auto: bool = Field(default=False, description="Play his only legal action for him, when no throw follows it.")


class RulesWanted(RequestBody):
    hit_faces: HitFaces = Rules.hit_faces
    lethal: bool | None = Field(default=None, description="The extra rule. Null: in force with five or six players.")
    wound_turns: WoundTurns = Rules.wound_turns
    extra_turns: ExtraTurns = Rules.extra_turns

    def rules(self) -> Rules:
        return Rules(**self.model_dump())


class LobbyWanted(RequestBody):
    island: str = Field(default="kidd", description="One of the islands in GET /api/options, or a stored one's id.")
    rules: RulesWanted = RulesWanted()
    draw_lots: bool = Field(default=False, description="Draw the order of the seats by lot.")
    clock: Clock = None
    free_talk: bool = Field(default=True, description="Without it, only the ready-made phrases can be said.")
    hints: Hints = None


class GameWanted(LobbyWanted):
    seats: list[SeatWanted] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)


class RematchWanted(BaseModel):
    island: str | None = Field(default=None, description="Without it, the same. Only the first to ask can choose.")


class ActionWanted(RequestBody):
    version: int = Field(description="The version of the game that this action answers.")
    action: str = Field(description="In notation, such as 'walk' or 'go c4 d4'.")


class PlaceWanted(RequestBody):
    """A new seat in a lobby or, with a pass, the seat that it was written for."""

    name: Name = None
    pirate: Pirate | None = None
    pass_: str | None = Field(default=None, alias="pass")


class SeatRequest(RequestBody):
    pirate: Pirate


class Tokens(RequestBody):
    tokens: list[str] = Field(default=[], max_length=MAX_TOKENS)


class Ping(RequestBody):
    ping: Literal[True]


LiveRequest = TypeAliasType("LiveRequest", ActionWanted | Ping)
