"""The papers, and how a board is divided among sheets. Lengths are in millimetres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase

from ..paper_names import Paper
from .svg_to_pdf import Box

SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4), "poster": (210, 297)}
"""A poster's other pages are A4."""
MARGIN = 10  # which a home printer may leave blank
MARK = 3.5  # room for crop marks
FOOTER = 12
OVERLAP = 8
SMALLEST_CELL, POSTER_CELL, LARGEST_CELL = 20.1, 22, 25


@dataclass(frozen=True)
class Tiling:
    page: tuple[float, float]
    columns: int
    rows: int
    cell: float
    """From side to side."""
    width: float
    height: float

    @property
    def sheet_count(self) -> int:
        return self.columns * self.rows

    def window(self, column: int, row: int) -> Box:
        """The part of the board that a sheet shows. Its last strips to the right and below lie under its neighbours."""
        across, down = (self.width - OVERLAP) / self.columns, (self.height - OVERLAP) / self.rows
        return column * across, row * down, (column + 1) * across + OVERLAP, (row + 1) * down + OVERLAP

    def sheets(self) -> Iterator[tuple[int, int]]:
        """Each one's column and row, in reading order."""
        return ((column, row) for row, column in product(range(self.rows), range(self.columns)))


def sheet_name(column: int, row: int) -> str:
    return f"{ascii_uppercase[row]}{column + 1}"


def tile(paper: Paper, across: float, down: float) -> Tiling:
    """The fewest sheets for a board of so many cells' widths, with its cells as large as those sheets allow."""
    if paper == "poster":
        width, height, edges = across * POSTER_CELL, down * POSTER_CELL, 2 * (MARGIN + MARK)
        return Tiling((max(width, 170) + edges, height + edges + FOOTER), 1, 1, POSTER_CELL, width, height)
    tilings = (_tile_on(page, across, down) for page in (SIZES[paper], SIZES[paper][::-1]))
    return min(tilings, key=lambda tiling: (tiling.sheet_count, -tiling.cell))


def _tile_on(page: tuple[float, float], across: float, down: float) -> Tiling:
    lost = 2 * (MARGIN + MARK) + OVERLAP
    step_across, step_down = page[0] - lost, page[1] - lost - FOOTER
    columns = math.ceil((across * SMALLEST_CELL - OVERLAP) / step_across)
    rows = math.ceil((down * SMALLEST_CELL - OVERLAP) / step_down)
    cell = min((columns * step_across + OVERLAP) / across, (rows * step_down + OVERLAP) / down, LARGEST_CELL)
    return Tiling(page, columns, rows, cell, across * cell, down * cell)
