"""What can be wrong with an island, as values. The catalogues word each code, under "fault."."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from ..engine.cells import Cell
from ..engine.island_plan import Terrain
from ..i18n import ENGLISH, translate

MAX_LISTED_CELLS = 12


class FaultCode(StrEnum):
    # The file as a whole
    NO_SUCH_ISLAND = auto()
    UNREADABLE_FILE = auto()
    FILE_TOO_LARGE = auto()
    NOT_TOML = auto()
    FILE_TOO_DEEP = auto()
    NOT_AN_ISLAND = auto()
    MISSING_KEY = auto()
    MISSPELT_KEY = auto()
    TOO_MANY_FAULTS = auto()
    # The value of one key
    NEWER_FORMAT = auto()
    BAD_FORMAT = auto()
    NO_TERRAIN = auto()
    TERRAIN_TOO_LARGE = auto()
    UNEVEN_ROW = auto()
    UNKNOWN_TERRAIN = auto()
    NOT_A_LIST = auto()
    WRONG_COUNT = auto()
    COUNT_OUT_OF_RANGE = auto()
    NOT_A_TABLE = auto()
    MISSING_CELL = auto()
    NOT_A_CELL = auto()
    CELL_OUTSIDE = auto()
    BAD_NAME = auto()
    NAME_TOO_LONG = auto()
    BAD_CURRENT = auto()
    BAD_CROSSING_KIND = auto()
    BAD_CROSSING_ENDS = auto()
    VALUE_TOO_DEEP = auto()
    NUMBER_TOO_LARGE = auto()
    # A draft lacks something
    NO_LAND = auto()
    NO_RIVER = auto()
    NO_JETTY = auto()
    NO_LAUNCH = auto()
    NO_MORTAR = auto()
    TOO_FEW_BOATS = auto()
    TOO_FEW_SITES = auto()
    NO_NAME = auto()
    # The rules cannot be played on the island
    CURRENT_OFF_WATER = auto()
    SECOND_ARROW = auto()
    GAP_IN_CURRENT = auto()
    NO_ARROW = auto()
    LAUNCH_OFF_COURSE = auto()
    LAUNCH_AT_SOURCE = auto()
    LAUNCH_ON_SEA_MARK = auto()
    LAUNCH_FAR_FROM_JETTY = auto()
    CROSSING_TO_ITSELF = auto()
    DUPLICATE_CROSSING = auto()
    CROSSING_END_OFF_LAND = auto()
    BAD_FALL_TERRAIN = auto()
    PLACE_OFF_LAND = auto()
    SHARED_CELL = auto()
    # A game on the island could get stuck
    CURRENT_ENDS_INLAND = auto()
    SEA_MARK_FAR_FROM_LAND = auto()
    LAST_SEA_MARK_BY_LAND = auto()
    FALL_FAR_FROM_LAND = auto()
    RAVINE_BY_CROSSING_END = auto()
    PLACE_ON_ISLET = auto()
    PLACE_ON_CROSSING_END = auto()
    LAND_CUT_OFF = auto()
    LAND_BEHIND_MORTAR = auto()


class Place(NamedTuple):
    kind: str  # "boat", "site", "jetty" or "mortar"
    number: int = 1


@dataclass(frozen=True)
class Fault:
    """`cells` are all that it concerns, the main one first. `line` and `key` say where it is in the island's file."""

    code: FaultCode
    cells: tuple[Cell, ...] = ()
    parameters: Mapping[str, str | int | Terrain | Place] = field(default_factory=dict, hash=False)
    line: int | None = None
    key: str | None = None

    @property
    def cell(self) -> Cell | None:
        """The cell that a message points to. A fault in a key's value is pointed to by its line."""
        return self.cells[0] if self.cells and self.key is None else None

    @property
    def text(self) -> str:
        return self.text_in(ENGLISH)

    def text_in(self, language: str) -> str:
        """What is wrong, without its line or cell."""
        blanks = {name: _worded(value, language) for name, value in self.parameters.items()}
        if self.cells:
            listed, more = " ".join(self.cells[:MAX_LISTED_CELLS]), len(self.cells) - MAX_LISTED_CELLS
            listed = translate(language, "fault.cells.more", cells=listed, count=more) if more > 0 else listed
            blanks |= {"cell": self.cells[0], "other_cell": self.cells[-1], "cells": listed, "count": len(self.cells)}
        text = translate(language, f"fault.{self.code}", **blanks)
        return text if self.key is None else f"{self.key}: {text}"

    def message(self, language: str = ENGLISH) -> str:
        """Where, and what is wrong: "cell e6: this water has no arrow"."""
        where = {"line": self.line, "cell": self.cell}
        places = ", ".join(translate(language, f"fault.where.{name}", **where) for name in where if where[name])
        return f"{places}: {self.text_in(language)}" if places else self.text_in(language)

    __str__ = message


def _worded(value: str | int | Terrain | Place, language: str) -> str | int:
    if isinstance(value, Place):
        return translate(language, f"fault.place.{value.kind}", number=value.number)
    return translate(language, f"fault.terrain.{value.name.lower()}") if isinstance(value, Terrain) else value


class IslandError(ValueError):
    """An island cannot be read, or is not sound. `faults` has every one that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
