"""A set-up and its chat as the database's rows, and back."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields
from datetime import datetime
from functools import lru_cache
from typing import Any

from ..engine import Island, Rules
from ..engine.rules import RULES_VERSION
from ..table.change import Change
from ..table.dice import Dice
from ..table.state import Seat, Settings, Setup
from ..table.state.chat import ChatLine, Named

Row = Mapping[Any, Any]

_RULES = [field.name for field in fields(Rules)]
_SEAT = [field.name for field in fields(Seat)]
_SETTINGS = [field.name for field in fields(Settings) if field.name != "rematch"]  # the next game's row has that


@lru_cache(maxsize=32)
def of_island(island: Island) -> Row:
    return {"digest": island.digest, "content": json.dumps(island.to_dict())}


@lru_cache(maxsize=32)
def to_island(content: str) -> Island:
    return Island.from_dict(json.loads(content))


def of_setup(setup: Setup) -> dict[str, Any]:
    return {
        "island": setup.island.digest,
        "rules_version": RULES_VERSION,
        **asdict(setup.rules),
        "seed": setup.dice.seed.hex(),
        "contributions": " ".join(part.hex() for part in setup.dice.contributions),
        **{name: getattr(setup.settings, name) for name in _SETTINGS},
    }


def to_setup(game: Row, seats: Iterable[Row]) -> Setup:
    """`game` also has the island's `content`, and the id of its `rematch`."""
    if game["rules_version"] != RULES_VERSION:
        raise ValueError(f"it is played by version {game['rules_version']} of the rules")
    return Setup(
        to_island(game["content"]),
        Rules(**{name: game[name] for name in _RULES}),
        to_seats(seats),
        Dice.from_hex(game["seed"], game["contributions"].split()),
        Settings(rematch=game["rematch"], **{name: game[name] for name in _SETTINGS}),
    )


def of_change(change: Change, now: datetime) -> Row:
    """What every change sets, and the game and the count of changes that it must follow."""
    after = change.after
    row = {"changes": after.changes, "awaits": after.awaits, "deadline": after.deadline, "played_at": now}
    return {"game": after.id, "followed": change.before.changes, **row}


def of_seats(game: str, seats: Iterable[Seat]) -> list[Row]:
    return [
        {"game": game, "seat": number, **{name: getattr(seat, name) for name in _SEAT}}
        for number, seat in enumerate(seats)
    ]


def to_seats(rows: Iterable[Row]) -> tuple[Seat, ...]:
    return tuple(Seat(**{name: row[name] for name in _SEAT}) for row in rows)


def of_actions(game: str, version: int, played: Iterable[str]) -> list[Row]:
    return [{"game": game, "number": number, "action": action} for number, action in enumerate(played, version)]


def of_chat_line(game: str, line: ChatLine) -> Row:
    row: dict[str, Any] = {"game": game, "number": line.number, "kind": line.kind, "text": line.text}
    for column, named in (("who", line.who), ("whom", line.whom)):
        row |= {column: named and named.pirate, f"{column}_name": named and named.name}
    return row


def to_chat_line(row: Row) -> ChatLine:
    who, whom = (row[column] and Named(row[column], row[f"{column}_name"]) for column in ("who", "whom"))
    return ChatLine(row["number"], row["kind"], who, whom, row["text"])
