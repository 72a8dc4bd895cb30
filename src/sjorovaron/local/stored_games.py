"""A game as the browser keeps it, and back. The format is described in docs/formats.md."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ..engine import Island, Rules
from ..engine.rules import RULES_VERSION
from ..table.dice import Dice
from ..table.protocol.summary import summary
from ..table.state import ChatLine, Seat, Settings, Setup, TableState
from ..table.state.chat import Named
from ..table.store import Stored

FORMAT = 1

StoredGame = dict[str, Any]


def of_state(state: TableState, entries: Sequence[str], now: float, listed: bool = True) -> StoredGame:
    """`entries` are all its actions and undos. The summary lets a page list the game without starting Python."""
    setup = state.setup
    people = [number for number, seat in enumerate(setup.seats) if not seat.bot]
    return {
        "format": FORMAT,
        "id": state.id,
        "changes": state.changes,
        "island": setup.island.digest,
        "rules_version": RULES_VERSION,
        "rules": asdict(setup.rules),
        "seats": list(map(asdict, setup.seats)),
        "seed": setup.dice.seed.hex(),
        "contributions": [part.hex() for part in setup.dice.contributions],
        "settings": asdict(setup.settings),
        "actions": list(entries),
        "chat": list(map(asdict, state.chat)),
        "summary": summary(state, people, now, now) if listed else None,
    }


def to_stored(game: StoredGame, island: Island, version: int = 0, line: int = 0) -> Stored:
    """With the actions from that version on, and the chat after that line. Raises ValueError if it is damaged."""
    try:
        if game["rules_version"] != RULES_VERSION:
            raise ValueError(f"it is played by version {game['rules_version']} of the rules")
        seats, dice = tuple(Seat(**seat) for seat in game["seats"]), Dice.from_hex(game["seed"], game["contributions"])
        setup = Setup(island, Rules(**game["rules"]), seats, dice, Settings(**game["settings"]))
        chat = [_chat_line(**each) for each in game["chat"] if each["number"] > line]
        return Stored(setup, game["actions"][version:], chat, game["changes"], deadline=None)
    except KeyError as missing:
        raise ValueError(f"it has no {missing}") from missing


def _chat_line(who: dict[str, Any] | None, whom: dict[str, Any] | None, **more: Any) -> ChatLine:
    return ChatLine(who=Named(**who) if who else None, whom=Named(**whom) if whom else None, **more)
