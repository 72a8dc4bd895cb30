"""What an island file says, before anything is worked out from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from .cells import Cell

FORMAT = 1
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

    def to_dict(self) -> dict[str, Any]:
        """The file's keys as JSON data, the same however the file was saved."""
        return {
            **self.decoration,
            "format": FORMAT,
            "name": dict(self.name),
            "terrain": "\n".join(self.rows),
            "currents": [" ".join(current) for current in self.currents],
            "jetty": self.jetty,
            "launch": self.launch,
            "mortar": self.mortar,
            "boats": list(self.boats),
            "sites": [{**site.decoration, "cell": site.cell, "name": dict(site.name)} for site in self.sites],
            "crossings": [
                {**crossing.decoration, "kind": crossing.kind, "ends": list(crossing.ends), "fall": crossing.fall}
                for crossing in self.crossings
            ],
        }


@dataclass(frozen=True)
class Fault:
    text: str
    cell: Cell | None = None
    line: int | None = None

    def __str__(self) -> str:
        places = [f"line {self.line}"] * (self.line is not None) + [f"cell {self.cell}"] * (self.cell is not None)
        return f"{', '.join(places)}: {self.text}" if places else self.text


class IslandError(ValueError):
    """An island cannot be read, or is not sound. `faults` has every cause that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
