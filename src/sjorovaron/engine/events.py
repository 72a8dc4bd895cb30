"""What an action caused, in the order in which it happened, with enough to show and tell it.

Every event is public: none names the site, or which pieces anybody holds.
"""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, Literal

from .actions import Verb
from .cells import Cell

Ending = Literal["boat", "raft", "raft_adrift", "raft_sunk", "all_out", "no_escape"]
Fate = Literal["drifted", "shot", "raft_sunk"]


@dataclass(frozen=True, slots=True)
class Event:
    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data; `type` is the class's name in snake case."""
        kind: type = type(self)
        snake_case, names = _shape(kind)
        data: dict[str, Any] = {"type": snake_case}
        for name in names:
            value = getattr(self, name)
            data[name] = list(value) if isinstance(value, tuple) else value
        return data


@cache
def _shape(kind: type) -> tuple[str, list[str]]:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower(), [field.name for field in fields(kind)]


@dataclass(frozen=True, slots=True)
class MapDealt(Event):
    pieces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class BoatPicked(Event):
    seat: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int
    round: int
    extra: int
    """Which of the five extra turns this is, or 0."""


@dataclass(frozen=True, slots=True)
class Called(Event):
    seat: int
    call: Verb
    cell: Cell | None
    """The far end of a crossing."""
    target: int | None
    needs: int | None
    """The least throw that succeeds, if the call can fail."""


@dataclass(frozen=True, slots=True)
class DieThrown(Event):
    seat: int
    call: Verb
    pips: int


@dataclass(frozen=True, slots=True)
class Walked(Event):
    seat: int
    start: Cell
    route: tuple[Cell, ...]
    ashore: bool


@dataclass(frozen=True, slots=True)
class ThrowLost(Event):
    seat: int
    pips: int


@dataclass(frozen=True, slots=True)
class Waited(Event):
    seat: int
    at_mortar: bool


@dataclass(frozen=True, slots=True)
class Crossed(Event):
    seat: int
    call: Verb
    start: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class Fell(Event):
    """A `jump`, `wade` or `board` failed."""

    seat: int
    call: Verb
    start: Cell
    toward: Cell
    cell: Cell
    into: Literal["water", "ravine"]


@dataclass(frozen=True, slots=True)
class Floated(Event):
    seat: int
    start: Cell
    route: tuple[Cell, ...]
    to_sea: bool


@dataclass(frozen=True, slots=True)
class Climbed(Event):
    seat: int
    start: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class Fired(Event):
    seat: int
    weapon: Literal["pistol", "mortar"]
    target: int
    start: Cell
    cell: Cell
    hit: bool


@dataclass(frozen=True, slots=True)
class Wounded(Event):
    seat: int
    cell: Cell
    turns: int


@dataclass(frozen=True, slots=True)
class SatOut(Event):
    seat: int
    turns_left: int


@dataclass(frozen=True, slots=True)
class GotUp(Event):
    seat: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    seat: int
    target: int
    start: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seat: int
    cell: Cell
    fate: Fate


@dataclass(frozen=True, slots=True)
class TookPieces(Event):
    seat: int
    victim: int | None
    """None: they had washed up."""
    cell: Cell
    count: int


@dataclass(frozen=True, slots=True)
class TookChest(Event):
    seat: int
    victim: int | None
    """None: it lay loose."""
    cell: Cell


@dataclass(frozen=True, slots=True)
class PiecesWashedUp(Event):
    seat: int
    cell: Cell
    count: int


@dataclass(frozen=True, slots=True)
class LearnedSite(Event):
    seat: int
    extra_turns: int


@dataclass(frozen=True, slots=True)
class Searched(Event):
    """He dug or dragged for the chest, and carries it if he `found` it."""

    seat: int
    chest: Literal["buried", "spilled", "sunk"]
    cell: Cell
    found: bool


@dataclass(frozen=True, slots=True)
class ChestDropped(Event):
    seat: int
    chest: Literal["loose", "spilled", "sunk"]
    cell: Cell


@dataclass(frozen=True, slots=True)
class RaftMoved(Event):
    seat: int
    how: Literal["launched", "sailed", "drifted"]
    start: Cell
    route: tuple[Cell, ...]
    to_sea: bool


@dataclass(frozen=True, slots=True)
class Boarded(Event):
    seat: int
    start: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class FellOffRaft(Event):
    seat: int
    start: Cell
    cell: Cell


@dataclass(frozen=True, slots=True)
class CastingOff(Event):
    seat: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class Destroyed(Event):
    vessel: Literal["boat", "raft"]
    cell: Cell


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    ending: Ending
    winner: int | None
