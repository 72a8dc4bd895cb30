"""The bodies of answers. They are also the OpenAPI description."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from ..table.protocol.requests import Hints, RulesWanted
from ..table.state.table_state import Stage

PAGES_OWN = "The page's own; these may change"


class Options(BaseModel):
    islands: dict[str, dict[str, str]] = Field(description="What each island is called, by language.")
    bots: list[str]
    pirates: list[str]


class Rematch(BaseModel):
    id: str
    commitment: str = Field(description="SHA-256 of the dice's secret seed.")


class GameBegun(Rematch):
    tokens: list[str | None] = Field(description="By seat: a token for a person, null for a bot.")


class LobbyOpened(Rematch):
    code: str


class Found(BaseModel):
    id: str


class Seated(BaseModel):
    token: str
    pirate: str


class QrCode(BaseModel):
    size: int
    path: str = Field(description="An SVG path to fill, in a square of that size.")


class Invitation(BaseModel):
    """All null while only this machine can reach the server."""

    link: str | None = None
    front: str | None = Field(default=None, description="The front page, where a code can be typed.")
    qr: QrCode | None = None


class Done(BaseModel):
    pass_: str | None = Field(default=None, serialization_alias="pass", description="Claims the seat, once.")
    invitation: Invitation | None = None


class SeatShown(BaseModel):
    pirate: str
    name: str | None
    bot: str | None


class Companion(SeatShown):
    here: bool = Field(description="A device with this seat is connected.")
    host: bool = Field(description="He has the host's powers, as the host or in his absence.")
    stand_in: Literal["away", "idle"] | None
    unclaimed: bool = Field(description="It has been reissued, and nobody has used the pass yet.")


class Company(BaseModel):
    """Who is at a table, and on what terms."""

    id: str
    stage: Stage
    island: dict[str, str]
    picture: str
    rules: RulesWanted
    clock: int | None
    free_talk: bool
    draw_lots: bool
    hints: Hints
    code: str | None
    commitment: str
    contributions: int
    seats: list[Companion]
    yours: list[int]
    onlookers: int
    rematch: str | None = Field(description="The next game's id, once somebody has asked for it.")
    replay: str | None = Field(description="The replay's id, once the game is over.")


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
    version: int = Field(description="Grows with every change of the state.")
    stage: Stage = Field(description="The host ends a game; the rules finish it.")
    seconds_left: float | None = Field(description="Of the turn clock.")
    commitment: str
    island: dict[str, str] = Field(description="Its name, by language.")
    rules: RulesWanted
    lethal: bool = Field(description="Whether the extra rule is in force, with so many players.")
    seats: list[SeatShown]
    yours: list[int] = Field(description="The seats that the caller has proved.")
    state: GameState
    legal: list[str] = Field(description="The caller's actions. Empty unless he is to act.")
    may_undo: bool = Field(description="He may take his last action back, with the action 'undo'.")
    may_hint: bool = Field(description="He is to act, at a table that has hints.")
    choices: list[dict[str, Any]] = Field(description="The legal actions, spelled out for a page.")
    refused: list[dict[str, Any]] = Field(description="Some that he might well try, each with its `cause`.")
    danger: dict[str, list[int]] = Field(description="While he is to act: who could shoot at which cell.")
    site: str | None = Field(description="Where the chest was buried, if the caller knows it.")
    site_is_public: bool = Field(description="Digging has shown the site to everybody.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in words.")
    cause: str = Field(description="The cause, as a code.")
