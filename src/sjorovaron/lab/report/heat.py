"""The heat maps: which cells to colour on the painted island, and how hot."""

import math
from typing import NamedTuple

from ...art import grid
from ...engine.cells import Cell
from ..figures import Figures

SHADES = ("#fff3b0", "#ffd65a", "#fba238", "#ec6a25", "#c9321c", "#7d1128")

_HEADINGS = {
    "walked": ("Where pirates walk", "steps"),
    "shot": ("Where they are shot", "hits"),
    "drowned": ("Where they are lost at sea", "lost"),
    "fell_in": ("Where the lost went into the water", "lost"),
}


class Spot(NamedTuple):
    cell: Cell
    times: int
    outline: str
    shade: str


class HeatMap(NamedTuple):
    heading: str
    unit: str
    spots: list[Spot]


def maps(figures: Figures) -> list[HeatMap]:
    return [HeatMap(*_HEADINGS[kind], _spots(counts)) for kind, counts in figures.cells.items()]


def _spots(counts: dict[Cell, int]) -> list[Spot]:
    """The hotter, the darker and the larger, so that colour never tells it alone."""
    spots, most = [], max(counts.values(), default=0)
    for cell, count in counts.items():
        heat = count / most
        corners = grid.corners(cell, grid.RADIUS * (0.3 + 0.7 * math.sqrt(heat)))
        outline = " ".join(f"{x:.0f},{y:.0f}" for x, y in corners)
        spots.append(Spot(cell, count, outline, SHADES[math.ceil(heat * len(SHADES)) - 1]))
    return spots
