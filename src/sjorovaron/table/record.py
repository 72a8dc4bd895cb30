"""A finished game as a file that stands alone, and the check of one."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..engine import CHANCE, Game, IllegalAction, Island, IslandError, Rules
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULES_VERSION
from ..islands.decoding import decode
from .dice import Dice
from .protocol.requests import ExtraTurns, HitFaces, WoundTurns
from .state import Setup

RECORD_FORMAT = 2
MAX_BYTES = 16 * 1024 * 1024

Hex = Annotated[str, Field(pattern="^([0-9a-fA-F]{2})+$")]


class BadRecord(ValueError):
    """The message names the cause."""

    @classmethod
    def of(cls, error: ValidationError) -> "BadRecord":
        first = error.errors()[0]
        return cls(f"{'.'.join(map(str, first['loc']))}: {first['msg']}")


class _Part(BaseModel):
    model_config = ConfigDict(strict=True)


class RecordRules(_Part):
    version: int
    hit_faces: HitFaces
    lethal: bool | None
    wound_turns: WoundTurns = Rules.wound_turns
    extra_turns: ExtraTurns = Rules.extra_turns


class RecordSeat(_Part):
    pirate: str
    name: str | None
    bot: str | None
    bot_seed: int | None


class RecordDice(_Part):
    seed: Hex
    contributions: list[Hex]
    commitment: Hex


class Record(_Part):
    format: int = Field(ge=1, le=RECORD_FORMAT)
    island: dict[str, Any]
    rules: RecordRules
    seats: list[RecordSeat] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    dice: RecordDice
    actions: list[str]
    ended: bool = Field(default=False, description="The host ended the game before the rules did.")


def write(setup: Setup, game: Game) -> Record:
    """Only for a game that is over: a record gives away the site and every throw to come."""
    dice, rules = setup.dice, setup.rules
    return Record(
        # Format 1 wherever it can say all, so that an older release still opens the record.
        format=1 if rules == Rules(rules.hit_faces, rules.lethal) else RECORD_FORMAT,
        island=setup.island.to_dict(),
        rules=RecordRules(version=RULES_VERSION, **asdict(rules)),
        seats=[RecordSeat.model_validate(seat, from_attributes=True) for seat in setup.seats],
        dice=RecordDice(
            seed=dice.seed.hex(), contributions=[part.hex() for part in dice.contributions], commitment=dice.commitment
        ),
        actions=[str(action) for action in game.history],
        ended=not game.over,
    )


def read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"cannot read the file: {error.strerror}") from error
    if len(raw) > MAX_BYTES:
        raise BadRecord(f"the file is larger than the limit of {MAX_BYTES // 1024**2} MiB")
    return parse(raw)


def parse(raw: bytes) -> Record:
    try:
        data = json.loads(decode(raw))
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"this is not valid JSON: {error}") from error
    if not isinstance(data, dict) or "format" not in data:
        raise BadRecord("this is not a game record: it has no 'format'")
    if type(data["format"]) is int and data["format"] > RECORD_FORMAT:
        raise BadRecord(f"its format is {data['format']}, and this Sjörövarön reads {RECORD_FORMAT}; upgrade it")
    try:
        return Record.model_validate(data)
    except ValidationError as error:
        raise BadRecord.of(error) from error


def verify(record: Record, commitment: str | None = None) -> Game:
    """Replays the record, and returns the game if its moves are legal and its dice are the seed's."""
    dice = Dice.from_hex(record.dice.seed, record.dice.contributions)
    if record.dice.commitment.lower() != dice.commitment:
        raise BadRecord("the dice's seed does not give the record's commitment")
    if commitment is not None and commitment.strip().lower() != dice.commitment:
        raise BadRecord(f"the dice's seed gives the commitment {dice.commitment}, not the one that you were shown")
    if record.rules.version != RULES_VERSION:
        raise BadRecord(f"it is played by version {record.rules.version} of the rules; upgrade Sjörövarön")
    try:
        island = Island.from_dict(record.island)
    except IslandError as error:
        raise BadRecord(f"its island is broken: {error.faults[0]}") from error

    game, throws = Game(island, len(record.seats), Rules(**record.rules.model_dump(exclude={"version"}))), 0
    for number, action in enumerate(record.actions, 1):
        due = dice.throw(throws, game) if game.to_act == CHANCE else None
        try:
            game.play(action)
        except IllegalAction as error:
            raise BadRecord(f"action {number}: {error}") from error
        if due is not None:
            throws += 1
            if game.history[-1] != due:
                raise BadRecord(f"action {number}: the record has {action!r}, but the seed gives '{due}'")
    if not (game.over or (record.ended and game.history)):
        raise BadRecord(f"the game is not over after its {len(record.actions)} actions")
    return game
