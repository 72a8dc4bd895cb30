"""The commands that a seat can send, besides its moves. The key `order` says which it is."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError

from ..commands.chat import PHRASES
from ..state.names import visible
from .requests import Bot, Clock, Hints, Name, Pirate, RequestBody, RulesWanted, one_line, one_of

MAX_TALK = 200


def _not_blank(text: str) -> str:
    if not (line := visible(one_line(text))):
        raise PydanticCustomError("blank", "blank")
    return line


class SimpleCommand(RequestBody):
    order: Literal["leave", "return", "move", "nudge", "pause", "resume", "start", "end"]


class SeatCommand(RequestBody):
    order: Literal["stand_in", "take_over", "free", "reissue"]
    pirate: Pirate


class AnswerRequest(RequestBody):
    order: Literal["grant", "refuse"]
    pirate: Pirate
    number: int


class Rename(RequestBody):
    order: Literal["change"]
    name: Name
    pirate: Pirate


class Contribute(RequestBody):
    order: Literal["contribute"]
    bytes: str = Field(pattern="^([0-9a-fA-F]{2}){16,32}$")


class Say(RequestBody):
    order: Literal["say"]
    text: Annotated[str, Field(max_length=MAX_TALK), AfterValidator(_not_blank)]


class Phrase(RequestBody):
    order: Literal["phrase"]
    phrase: Annotated[str, one_of(PHRASES), Field(json_schema_extra={"enum": [*PHRASES]})]
    pirate: Pirate | None = None


class AddBot(RequestBody):
    order: Literal["add_bot"]
    bot: Bot
    pirate: Pirate | None = None


class ChangeSettings(RequestBody):
    """Only the keys that are sent change."""

    order: Literal["terms"]
    island: str | None = None
    rules: RulesWanted | None = None
    draw_lots: bool | None = None
    clock: Clock = None
    free_talk: bool | None = None
    hints: Hints = None


Command = SimpleCommand | SeatCommand | AnswerRequest | Rename | Contribute | Say | Phrase | AddBot | ChangeSettings
