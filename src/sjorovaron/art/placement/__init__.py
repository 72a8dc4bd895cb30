"""Where cells, vessels and names lie on an island's picture, for whatever is drawn over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ...engine import Island
from ...engine.cells import Cell
from .. import grid, palette
from ..grid import Point
from . import ribbons, vessels
from .vessels import Mooring


@dataclass(frozen=True)
class Layout:
    """All in the picture's coordinates."""

    width: int
    height: int
    radius: int
    sea: str
    """The colour of the picture's edge, which the page continues around it."""
    cells: Mapping[Cell, Point]
    boats: Mapping[Cell, Mooring]
    raft: Mooring
    labels: Mapping[Cell, Point]

    def to_dict(self) -> dict[str, Any]:
        return {
            "width": self.width,
            "height": self.height,
            "radius": self.radius,
            "sea": self.sea,
            "cells": {cell: _rounded(point) for cell, point in self.cells.items()},
            "boats": {cell: _rounded(mooring) for cell, mooring in self.boats.items()},
            "raft": _rounded(self.raft),
            "labels": {cell: _rounded(point) for cell, point in self.labels.items()},
        }


@lru_cache(maxsize=32)
def layout(island: Island) -> Layout:
    width, height = grid.size(island)
    return Layout(
        width=width,
        height=height,
        radius=grid.RADIUS,
        sea=palette.DEEP_SEA,
        cells={cell: grid.centre(cell) for cell in island.terrain},
        boats=vessels.boats(island),
        raft=vessels.raft(island),
        labels={cell: (ribbon.x, ribbon.y) for cell, ribbon in ribbons.ribbons(island).items()},
    )


def _rounded(numbers: Sequence[float]) -> list[float]:
    return [round(number, 1) for number in numbers]
