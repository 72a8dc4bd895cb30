"""The grid of hexagons: what a cell is called, and what lies round it."""

import re
from functools import lru_cache

Cell = str
"""A cell is its name, such as "c4", in the state, the events and the notation alike."""

Offset = tuple[int, int]
"""Axial coordinates, in which a step in one direction is the same sum on every row."""

DIRECTIONS: tuple[Offset, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
CELL_NAME = re.compile(r"([a-z]{1,2})([1-9][0-9]{0,2})")


def cell_name(column: int, row: int) -> Cell:
    """Columns and rows count from 0 here."""
    lead, last = divmod(column, 26)
    return f"{chr(96 + lead) if lead else ''}{chr(97 + last)}{row + 1}"


def column_and_row(cell: Cell) -> tuple[int, int]:
    letters = cell.rstrip("0123456789")
    lead = ord(letters[0]) - 96 if len(letters) == 2 else 0
    return 26 * lead + ord(letters[-1]) - 97, int(cell[len(letters) :]) - 1


@lru_cache(maxsize=8192)
def axial(cell: Cell) -> Offset:
    column, row = column_and_row(cell)
    return column - row // 2, row


def distance(a: Cell, b: Cell) -> int:
    """Steps from one cell to another in a straight line, whatever lies between."""
    (q, r), (q2, r2) = axial(a), axial(b)
    return max(abs(q - q2), abs(r - r2), abs(q + r - q2 - r2))


def in_line(a: Cell, b: Cell) -> bool:
    (q, r), (q2, r2) = axial(a), axial(b)
    return q == q2 or r == r2 or q + r == q2 + r2
