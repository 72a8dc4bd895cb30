"""Sound islands that nobody would design, to show that the painting takes nothing for granted."""

from collections.abc import Callable
from random import Random
from typing import Any

from sjorovaron.engine import Island
from sjorovaron.engine.cells import cell_name
from tests.sample_island import SAMPLE


def skerry_with(**keys: Any) -> Island:
    return Island.from_dict(Island.load(SAMPLE).to_dict() | keys)


def _skerry_without(signs: str, instead: str) -> Island:
    terrain = Island.load(SAMPLE).to_dict()["terrain"]
    return skerry_with(terrain=terrain.translate(str.maketrans(signs, instead)), waterfalls=None)


def _sites(cells: str, name: str = "Site") -> list[dict[str, Any]]:
    landmarks = ("skull", "wreck", "palms", "crab", "eagle", "cave", "gull", "anchor", "reeds")
    return [{"cell": c, "name": name, "landmark": mark} for c, mark in zip(cells.split(), landmarks, strict=True)]


def landlocked() -> Island:
    """No sea at all, boats far from any water, long crossings, and currents of one cell."""
    return Island.from_dict({
        "format": 1,
        "name": "Landlocked",
        "terrain": """
            . . . . . . . . . . . . . =
             . . . . . . . . . . . . . .
            . . . : : : . . . . . . . .
             . . . : : : . . . . . . . .
            . . . . . . . . . . . . . .
             . . . . . . . . . . . . ^ ^
            . . . . = = = = = = = = = =
             . . . . . . . . . . . . ^ ^
            . . . . . . . . . . . . . .
             o . . . . . . . . . . . . .
        """,
        "currents": ["e7 f7 g7 h7 i7 j7 k7 l7 m7 n7", "n1", "a10"],
        "jetty": "f6",
        "launch": "f7",
        "mortar": "a1",
        "boats": ["c9", "d9", "i2", "a5", "n10", "g1"],
        "sites": _sites("c1 k2 k4 b7 f10 i10 l10 n4 d5"),
        "crossings": [
            {"kind": "jump", "ends": ["b3", "h4"], "fall": "e5"},
            {"kind": "ford", "ends": ["i5", "i9"], "fall": "i7"},
            {"kind": "jump", "ends": ["k6", "k8"], "fall": "k7"},
            {"kind": "ford", "ends": ["m2", "m3"], "fall": "n1"},
        ],
    })  # fmt: skip


def crowded() -> Island:
    """Hardly a cell to spare, and the longest names that a file may have."""
    return Island.from_dict({
        "format": 1,
        "name": "Crowded",
        "terrain": """
            . . . . . . ~
             . . . . . . ~
            . . . . . . ~
             = = = = = = =
        """,
        "currents": ["a4 b4 c4 d4 e4 f4 g4"],
        "jetty": "b3",
        "launch": "b4",
        "mortar": "a3",
        "boats": ["a1", "b1", "c1", "d1", "e1", "f1"],
        "sites": _sites("a2 b2 c2 d2 e2 f2 c3 d3 e3", name="W" * 40),
    })  # fmt: skip


def largest() -> Island:
    """64 by 64, strewn with jungle and rock between lanes of land."""
    rng = Random(64)

    def sign(column: int, row: int) -> str:
        if row == 31 and column > 1:
            return "="
        if column > 61:
            return "~"
        return "." if column % 4 < 2 or row % 4 < 2 or row == 30 else rng.choice("##^" if row < 30 else "#^^")

    rows = [[sign(column, row) for column in range(64)] for row in range(64)]
    rows[32][62] = "."
    return Island.from_dict({
        "format": 1,
        "name": "Largest",
        "terrain": "\n".join(map("".join, rows)),
        "currents": [" ".join(cell_name(column, 31) for column in range(2, 64))],
        "jetty": "e31",
        "launch": "e32",
        "mortar": "m13",
        "boats": ["a1", "a64", "bj1", "bj61", "ag1", "ag64"],
        "sites": _sites("e5 u9 ak13 ba17 i41 y45 ao49 be53 ac25"),
    })  # fmt: skip


ODD: dict[str, Callable[[], Island]] = {
    "no jungle": lambda: _skerry_without("#", "^"),
    "no rock or chasm": lambda: _skerry_without("^:", "#~"),
    "no lake": lambda: _skerry_without("o", "="),
    "landlocked": landlocked,
    "crowded": crowded,
}


def island_named(name: str) -> Island:
    """A built-in island, an odd one, or the largest."""
    make = (ODD | {"largest": largest}).get(name)
    return make() if make else Island.load(name)
