"""A game in a line, for a player's list of games and for the score."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from ...engine import Game
from .. import turn_clock
from ..state import TableState
from ..state.table_state import Stage
from .messages import SeatShown
from .reports import seats_shown, story

_NOTHING_YET = ("turn_began", "called", "die_thrown")


class Summary(TypedDict):
    id: str
    stage: Stage
    commitment: str
    island: Annotated[dict[str, str], Field(description="Its name, by language.")]
    seats: list[SeatShown]
    round: Annotated[int, Field(description="0 before the first. At the end, the last in which anything happened.")]
    awaited: Annotated[int | None, Field(description="The seat whose move it is, while the game runs.")]
    your_turn: bool
    seconds_left: Annotated[float | None, Field(description="Of the turn clock.")]
    played_at: Annotated[float, Field(description="When it was last changed, in seconds since 1970.")]
    winner: int | None
    hits: Annotated[list[int], Field(description="How many shots each seat has hit with. Empty until the end.")]
    rematch: str | None
    replay: str | None


def summary(state: TableState, yours: Sequence[int], played_at: float, now: float) -> Summary:
    """For a game that is over, this plays all of it again."""
    setup, game = state.setup, state.log and state.log.game
    awaited = setup.seats.index(state.awaited) if state.awaited else None
    rounds, hits = _figures(game) if game and state.over else (game.snapshot()["round"] if game else 0, [])
    return {
        "id": state.id,
        "stage": state.stage,
        "commitment": setup.dice.commitment,
        "island": dict(setup.island.name),
        "seats": seats_shown(setup.seats),
        "round": rounds,
        "awaited": awaited,
        "your_turn": awaited in yours and state.awaits == "person",
        "seconds_left": turn_clock.seconds_left(state, now),
        "played_at": played_at,
        "winner": game.winner if game else None,
        "hits": hits,
        "rematch": setup.settings.rematch,
        "replay": setup.settings.replay if state.over else None,
    }


def _figures(game: Game) -> tuple[int, list[int]]:
    """The rounds and each seat's hits, as the ending counts them: a boat gets away as a new round begins."""
    begun, played, hits = 0, 0, [0] * game.players
    for event in story(game):
        if event["type"] == "turn_began":
            begun = event["round"]
        if event["type"] == "fired":
            hits[event["seat"]] += event["hit"]
        if event["type"] not in _NOTHING_YET:
            played = begun
    return played, hits
