"""A finished game as a file that stands alone, and the check of one."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..engine import CHANCE, Game, IllegalAction, Island, IslandError, Rules
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULES_VERSION
from ..i18n import ENGLISH, Wording, wording
from ..islands.decoding import decode
from .dice import Dice
from .protocol.requests import ExtraTurns, HitFaces, WoundTurns
from .protocol.validation import place, problem
from .state import Setup

RECORD_FORMAT = 2
MAX_BYTES = 16 * 1024 * 1024
MAX_CAUSE = 300  # it may quote the record

_BEGINNING = re.compile(r'\s*\{\s*"(format|actions)"')  # as we write it, or with its keys sorted
_MORE_FOLLOWS = re.compile(r'(?s)[\]}]|."')  # after the place where the JSON breaks

Hex = Annotated[str, Field(pattern="^([0-9a-fA-F]{2})+$")]


class BadRecord(ValueError):
    """Its `wording` names the cause, by a key of the catalogues. As a string it is in English."""

    def __init__(self, key: str, /, **blanks: Wording | object) -> None:
        self.wording = wording(key, **blanks)
        super().__init__(self.wording(ENGLISH))

    def refusal(self, language: str) -> str:
        """The whole sentence, for whoever has tried to open the file."""
        return wording("record.refused", cause=self.wording(language)[:MAX_CAUSE])(language)

    @classmethod
    def of(cls, error: ValidationError) -> "BadRecord":
        first = error.errors()[0]
        return cls("invalid.at", place=place(first["loc"]), problem=problem(first))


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
        raise BadRecord("record.unreadable", reason=error.strerror) from error
    if len(raw) > MAX_BYTES:
        raise BadRecord("record.too_large", limit=MAX_BYTES // 1024**2)
    return parse(raw)


def parse(raw: bytes) -> Record:
    text = decode(raw)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise _not_json(text, error) from error
    if not isinstance(data, dict) or "format" not in data:
        raise BadRecord("record.not_a_record")
    if type(data["format"]) is int and data["format"] > RECORD_FORMAT:
        raise BadRecord("record.newer_format", found=data["format"], format=RECORD_FORMAT)
    try:
        return Record.model_validate(data)
    except ValidationError as error:
        raise BadRecord.of(error) from error


def _not_json(text: str, error: Exception) -> BadRecord:
    if not text.strip():
        return BadRecord("record.empty")
    if not (isinstance(error, json.JSONDecodeError) and _BEGINNING.match(text)):
        return BadRecord("record.not_json")
    if not _MORE_FOLLOWS.search(text, error.pos):
        return BadRecord("record.cut_short")
    return BadRecord("record.damaged", line=error.lineno, column=error.colno)


def verify(record: Record, commitment: str | None = None) -> Game:
    """Replays the record, and returns the game if its moves are legal and its dice are the seed's."""
    dice = Dice.from_hex(record.dice.seed, record.dice.contributions)
    if record.dice.commitment.lower() != dice.commitment:
        raise BadRecord("record.wrong_seed")
    if commitment is not None and commitment.strip().lower() != dice.commitment:
        raise BadRecord("record.other_commitment", commitment=dice.commitment)
    if record.rules.version != RULES_VERSION:
        raise BadRecord("record.newer_rules", version=record.rules.version)
    try:
        island = Island.from_dict(record.island)
    except IslandError as error:
        raise BadRecord("record.broken_island", fault=error.faults[0].message) from error

    game, throws = Game(island, len(record.seats), Rules(**record.rules.model_dump(exclude={"version"}))), 0
    for number, action in enumerate(record.actions, 1):
        due = dice.throw(throws, game) if game.to_act == CHANCE else None
        try:
            game.play(action)
        except IllegalAction as error:
            cause = wording(f"cause.{error.cause}")
            raise BadRecord("record.illegal_action", number=number, action=repr(action[:80]), cause=cause) from error
        if due is not None:
            throws += 1
            if game.history[-1] != due:
                raise BadRecord("record.wrong_throw", number=number, found=repr(action), due=repr(str(due)))
    if not (game.over or (record.ended and game.history)):
        raise BadRecord("record.not_over", actions=len(record.actions))
    return game
