"""A game as a file: its record once it is over, and before that a record with what it takes to play on."""

import json
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from ..islands.decoding import decode
from ..table import record, record_import
from ..table.state import Settings, Setup, TableState


class _InPlay(BaseModel):
    hints: bool | None


class _Saved(BaseModel):
    in_play: _InPlay | None = None


def write(state: TableState) -> str:
    written = record.write(state.setup, state.game).model_dump()
    if not state.over:
        written |= {"ended": False, "in_play": {"hints": state.setup.settings.hints}}
    return json.dumps(written, ensure_ascii=False)


def read(raw: bytes) -> tuple[Setup, list[str]]:
    """Returns the game's set-up and actions, or raises BadRecord."""
    written = record.parse(raw)
    try:
        in_play = _Saved.model_validate(json.loads(decode(raw))).in_play
    except ValidationError as error:
        raise record.BadRecord.of(error) from error
    if in_play is None:
        return record_import.accept(written)
    setup, actions = record_import.accept(written.model_copy(update={"ended": True}))
    seats = tuple(replace(seat, auto=True) for seat in setup.seats)
    return replace(setup, seats=seats, settings=Settings(hints=in_play.hints)), actions
