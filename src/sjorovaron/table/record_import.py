"""Opens an uploaded record. It is accepted only if a table here could have written it."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from ..engine import IslandError
from ..islands import file_format
from . import record
from .commands.lobby import MAX_CONTRIBUTIONS
from .dice import Dice
from .protocol.requests import Bot, Name, Pirate
from .record import BadRecord
from .state import Seat, Settings, Setup

MAX_ACTIONS = 10_000  # some 500 rounds of six pirates


class _Seat(BaseModel):
    pirate: Pirate
    name: Name
    bot: Bot | None
    bot_seed: int | None = Field(ge=0, lt=2**63)


class _Dice(BaseModel):
    seed: str = Field(min_length=64, max_length=64)
    contributions: list[Annotated[str, Field(max_length=64)]] = Field(max_length=MAX_CONTRIBUTIONS)


class _Bounds(BaseModel):
    """What the format leaves open, but the database, the page or the time that a check takes does not."""

    seats: list[_Seat]
    dice: _Dice
    actions: list[str] = Field(max_length=MAX_ACTIONS)


def import_record(raw: bytes) -> tuple[Setup, list[str]]:
    """Returns the game's set-up and actions, or raises BadRecord. It blocks."""
    return accept(record.parse(raw))


def accept(written: record.Record) -> tuple[Setup, list[str]]:
    seats = _seats(written)
    _check_island(written.island)
    game = record.verify(written)
    try:
        game.island.check()
    except IslandError as error:
        raise BadRecord("record.unsound_island", fault=error.faults[0].message) from error
    dice = Dice.from_hex(written.dice.seed, written.dice.contributions)
    return Setup(game.island, game.rules, seats, dice, Settings("ended")), [str(action) for action in game.history]


def _seats(written: record.Record) -> tuple[Seat, ...]:
    try:
        seats = _Bounds.model_validate(written, from_attributes=True).seats
    except ValidationError as error:
        raise BadRecord.of(error) from error
    if len({seat.pirate for seat in seats}) < len(seats):
        raise BadRecord("record.same_pirate")
    return tuple(Seat(seat.pirate, seat.name, seat.bot, bot_seed=seat.bot_seed) for seat in seats)


def _check_island(island: dict[str, Any]) -> None:
    try:
        size = len(json.dumps(island, ensure_ascii=False).encode())
    except (UnicodeEncodeError, RecursionError) as error:
        raise BadRecord("record.odd_island") from error
    if size > file_format.MAX_BYTES:
        raise BadRecord("record.large_island", limit=file_format.MAX_BYTES // 1024)
