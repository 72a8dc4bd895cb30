"""The bodies of answers that only HTTP has. The classes' names are in the OpenAPI description."""

from pydantic import BaseModel, Field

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


class GameFound(BaseModel):
    id: str


class Seated(BaseModel):
    token: str
    pirate: str


class SeatRequested(BaseModel):
    token: str = Field(description="It holds the seat once the host has granted the request.")
    number: int


class QrCode(BaseModel):
    size: int
    path: str = Field(description="An SVG path to fill, in a square of that size.")


class Invitation(BaseModel):
    """All null while only this machine can reach the server."""

    link: str | None = None
    front: str | None = Field(default=None, description="The front page, where a code can be typed.")
    qr: QrCode | None = None


class CommandDone(BaseModel):
    pass_: str | None = Field(default=None, serialization_alias="pass", description="Claims the seat, once.")
    invitation: Invitation | None = None
