"""What each picture shows. The tests play every position and every mark through the engine."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from ...engine import Island
from ...engine.cells import Cell


@cache
def island() -> Island:
    return Island.load(Path(__file__).parent / "island.toml")


class Figure(NamedTuple):
    pirate: str
    at: Cell
    wounded: int | None = None
    pieces: int = 0
    chest: bool = False


class Route(NamedTuple):
    """A throw of as many pips as there are steps."""

    call: Literal["walk", "float", "sail"]
    start: Cell
    steps: tuple[Cell, ...]


class Attempt(NamedTuple):
    """A throw that may fail: the cell where a high throw ends, and where a low one does."""

    call: Literal["jump", "wade", "board"]
    start: Cell
    success: Cell
    failure: Cell


class Shot(NamedTuple):
    start: Cell
    target: Cell
    stopped_at: Cell | None = None


class MortarShot(NamedTuple):
    start: Cell
    target: Cell


Mark = Route | Attempt | Shot | MortarShot


class Example(NamedTuple):
    figures: tuple[Figure, ...]
    """In seat order. It is the first one's turn."""
    marks: tuple[Mark, ...] = ()
    boats: tuple[Cell, ...] = ()
    empty_raft: Cell | None = None
    site: Cell | None = None
    """Known to the first pirate."""
    also_shows: tuple[Cell, ...] = ()
    """Cells that the crop must take in, although nothing is drawn on them."""


EXAMPLES: Mapping[str, Example] = {
    "start": Example(
        (
            Figure("markisen", "b6", pieces=2),
            Figure("hook", "l3", pieces=2),
            Figure("tjo-pang", "s12", pieces=2),
            Figure("svullo", "b12", pieces=2),
        ),
        boats=("b6", "l3", "s12", "b12"),
        also_shows=("g1", "a9", "u9", "r17"),
    ),
    "walk": Example(
        (Figure("markisen", "c9"), Figure("hook", "d10")), (Route("walk", "c9", ("c10", "d11", "e11", "f11")),)
    ),
    "jump": Example((Figure("tjo-pang", "n4"),), (Attempt("jump", "n4", "p4", "o6"),)),
    "ford": Example((Figure("hannibal", "l11"),), (Attempt("wade", "l11", "n11", "m11"),), also_shows=("p11",)),
    "float": Example((Figure("svullo", "i15"),), (Route("float", "i15", ("j15", "j16", "k17")),), also_shows=("o17",)),
    "shots": Example(
        (
            Figure("markisen", "o10"),
            Figure("hook", "p12"),
            Figure("svullo", "m10"),
            Figure("tjo-pang", "s10"),
            Figure("manskaran", "q14"),
        ),
        (
            Shot("o10", "p12"),
            Shot("o10", "m10"),
            Shot("o10", "s10", stopped_at="q10"),
            Shot("o10", "q14", stopped_at="p12"),
        ),
    ),
    "rob": Example(
        (
            Figure("manskaran", "g13"),
            Figure("hook", "i13", wounded=2, pieces=3),
            Figure("tjo-pang", "j15", wounded=3, pieces=2),
        ),
        (Route("walk", "g13", ("h13", "i13", "j13", "j14", "k14")),),
    ),
    "dig": Example(
        (Figure("hook", "g15", pieces=8),), (Route("walk", "g15", ("f16", "e16", "d16", "e15")),), site="e15"
    ),
    "raft": Example((Figure("tjo-pang", "i7", chest=True),), (Route("sail", "i7", ("h8", "i8", "j8", "k9", "k10")),)),
    "board": Example(
        (Figure("markisen", "p13"),),
        (Attempt("board", "p13", "o13", "n12"),),
        empty_raft="o13",
        also_shows=("n11", "q16"),
    ),
    "mortar": Example(
        (Figure("hannibal", "l8"), Figure("svullo", "l3", chest=True)),
        (MortarShot("l8", "l3"),),
        boats=("l3",),
        also_shows=("l2",),
    ),
}

# A cell of each kind.
LEGEND: Mapping[str, Cell] = {
    "land": "d10",
    "jungle": "r7",
    "rock": "i2",
    "water": "k10",
    "lake": "e4",
    "sea": "u3",
    "chasm": "o4",
    "ravine": "o6",
    "jump": "p4",
    "ford": "p11",
    "islet": "n11",
    "site": "f8",
    "boat": "b6",
    "jetty": "i7",
    "mortar": "l8",
    "sea_mark": "q16",
}
