"""What an island consists of, before anything is worked out from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from .cells import Cell

SITES = 9
BOATS = 6


class Terrain(StrEnum):
    LAND = "."
    WATER = "="
    LAKE = "o"
    SEA = "~"
    CHASM = ":"
    JUNGLE = "#"
    ROCK = "^"


@dataclass(frozen=True)
class Site:
    cell: Cell
    name: Mapping[str, str]
    decoration: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Crossing:
    kind: Literal["jump", "ford"]
    ends: tuple[Cell, Cell]
    fall: Cell
    decoration: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    name: Mapping[str, str]
    rows: tuple[str, ...]
    currents: tuple[tuple[Cell, ...], ...]
    jetty: Cell
    launch: Cell
    mortar: Cell
    boats: tuple[Cell, ...]
    sites: tuple[Site, ...]
    crossings: tuple[Crossing, ...]
    decoration: Mapping[str, Any] = field(default_factory=dict)
