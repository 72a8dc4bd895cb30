"""Where cells, vessels and names lie on an island's picture, for whatever is drawn over it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ...engine import Island
from ...engine.cells import Cell
from .. import grid, palette
from ..grid import Point
from . import site_names, vessels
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
        """JSON data, rounded to tenths of a pixel."""
        return dict(json.loads(json.dumps(vars(self)), parse_float=lambda number: round(float(number), 1)))


@lru_cache(maxsize=32)
def layout(island: Island) -> Layout:
    return Layout(
        *grid.size(island),
        radius=grid.RADIUS,
        sea=palette.DEEP_SEA,
        cells={cell: grid.centre(cell) for cell in island.terrain},
        boats=vessels.boats(island),
        raft=vessels.raft(island),
        labels={cell: (ribbon.x, ribbon.y) for cell, ribbon in site_names.ribbons(island).items()},
    )
