"""What the page needs to lay pieces and names over the picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sjorovaron.engine import Island
from sjorovaron.engine.cells import Cell

from . import grid, labels, palette, spots
from .grid import Point
from .spots import Berth


@dataclass(frozen=True)
class Layout:
    """All in the picture's coordinates."""

    width: int
    height: int
    radius: int
    sea: str
    """The colour of the picture's edge, for the page to go on with."""
    cells: Mapping[Cell, Point]
    boats: Mapping[Cell, Berth]
    raft: Berth
    labels: Mapping[Cell, Point]

    def to_dict(self) -> dict[str, Any]:
        return {
            "width": self.width,
            "height": self.height,
            "radius": self.radius,
            "sea": self.sea,
            "cells": {cell: _rounded(point) for cell, point in self.cells.items()},
            "boats": {cell: _rounded(berth) for cell, berth in self.boats.items()},
            "raft": _rounded(self.raft),
            "labels": {cell: _rounded(point) for cell, point in self.labels.items()},
        }


def layout(island: Island) -> Layout:
    width, height = grid.size(island)
    return Layout(
        width=width,
        height=height,
        radius=grid.RADIUS,
        sea=palette.DEEP_SEA,
        cells={cell: grid.centre(cell) for cell in island.terrain},
        boats=spots.boats(island),
        raft=spots.raft(island),
        labels={cell: (ribbon.x, ribbon.y) for cell, ribbon in labels.ribbons(island).items()},
    )


def _rounded(numbers: Sequence[float]) -> list[float]:
    return [round(number, 1) for number in numbers]
