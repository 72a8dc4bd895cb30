"""The bodies of requests and answers. They are also the OpenAPI description."""

import unicodedata
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS

MAX_NAME = 40


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class SeatWanted(_Request):
    name: str | None = Field(default=None, max_length=MAX_NAME, description="Shown as typed. Without it, the pirate's.")
    bot: str | None = Field(
        default=None, description="One of the bots in GET /api/options. Without it, a person sits here."
    )
    pirate: str | None = Field(
        default=None, description="One of the pirates in GET /api/options. Without it, a free one."
    )
    auto: bool = Field(default=False, description="Play his only legal action for him, when no throw follows it.")

    @field_validator("name")
    @classmethod
    def _one_line_of_text(cls, name: str | None) -> str | None:
        if name and any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
            raise ValueError("a name may not hold line breaks or other control characters")
        return (name or "").strip() or None


class RulesWanted(_Request):
    hit_faces: int = Field(default=2, ge=1, le=5, description="How many of the shot die's six faces hit.")
    lethal: bool | None = Field(default=None, description="The extra rule. Null: in force with five or six players.")


class GameWanted(_Request):
    island: str = Field(default="kidd", description="One of the islands in GET /api/options.")
    seats: list[SeatWanted] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    rules: RulesWanted = RulesWanted()
    draw_lots: bool = Field(default=False, description="Draw the order of the seats by lot.")


class ActionWanted(_Request):
    version: int = Field(description="The version of the game that this action answers.")
    action: str = Field(description="In notation, such as 'walk' or 'go c4 d4'.")


class Hello(_Request):
    """The one message that a client sends on the live connection."""

    tokens: list[str] = Field(default=[], max_length=4 * MAX_PLAYERS)


class Options(BaseModel):
    islands: dict[str, dict[str, str]] = Field(description="What each island is called, by language.")
    bots: list[str]
    pirates: list[str]


class Rematch(BaseModel):
    id: str
    commitment: str = Field(description="SHA-256 of the dice's secret seed.")


class GameBegun(Rematch):
    tokens: list[str | None] = Field(description="By seat: a token for a person, null for a bot.")


class SeatShown(BaseModel):
    pirate: str
    name: str | None
    bot: str | None


class PirateState(BaseModel):
    at: str | None
    wounded: int | None
    pieces: int
    knows: bool
    out: bool
    swimming: bool
    swept: bool
    boat: str | None


class GameState(BaseModel):
    to_act: int | Literal["chance"] | None
    pirates: list[PirateState]
    chest: int | str
    raft: str
    boats: list[str]
    winner: int | None
    ending: str | None
    phase: Literal["setup", "battle", "hunt", "flight"]
    round: int
    turn: int
    extra_turns: int
    steps: int
    moved: bool
    chest_is: str
    washed_up: dict[str, int]
    rider: int | None
    casting_off: int | None


class Report(BaseModel):
    """A game as the caller may know it."""

    id: str
    version: int = Field(description="Grows with every change.")
    commitment: str
    island: dict[str, str] = Field(description="Its name, by language.")
    rules: RulesWanted
    lethal: bool = Field(description="Whether the extra rule is in force, with so many players.")
    seats: list[SeatShown]
    yours: list[int] = Field(description="The seats that the caller has proved.")
    state: GameState
    legal: list[str] = Field(description="The caller's actions. Empty unless he is to act.")
    may_undo: bool = Field(description="He may take his last action back, with the action 'undo'.")
    choices: list[dict[str, Any]] = Field(description="The legal actions, spelled out for a page.")
    refused: list[dict[str, Any]] = Field(description="Some that he might well try, each with its `cause`.")
    danger: dict[str, list[int]] = Field(description="While he is to act: who could shoot at which cell.")
    site: str | None = Field(description="Where the chest was buried, if the caller knows it.")
    site_is_public: bool = Field(description="Digging has shown the site to everybody.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in words.")
    cause: str = Field(description="The cause, as a code.")
