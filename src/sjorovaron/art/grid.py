"""Where the cells lie in the picture. As in SVG, y grows southward and angles are degrees clockwise from east."""

import math
from collections.abc import Iterable
from functools import lru_cache

from ..engine import Island
from ..engine.cells import DIRECTIONS, Cell, Offset, axial, column_and_row
from ..engine.island_plan import Terrain

Point = tuple[float, float]

RADIUS = 30
COLUMN = RADIUS * math.sqrt(3)
ROW = RADIUS * 1.5
MARGIN = 100


def size(island: Island) -> tuple[int, int]:
    width = COLUMN * (island.columns + 0.5)
    height = ROW * (island.rows - 1) + 2 * RADIUS
    return round(width) + 2 * MARGIN, round(height) + 2 * MARGIN


@lru_cache(maxsize=8192)
def centre(cell: Cell) -> Point:
    column, row = column_and_row(cell)
    return MARGIN + COLUMN * (column + 0.5 + row % 2 / 2), MARGIN + RADIUS + ROW * row


def corners(cell: Cell, radius: float = RADIUS) -> list[Point]:
    """Clockwise from the corner that ends the east side: side n faces the nth of the engine's directions."""
    return [step(centre(cell), 60 * n - 30, radius) for n in range(6)]


def cell_under(island: Island, point: Point) -> Cell | None:
    """None beyond the edge of the board."""
    r = (point[1] - MARGIN - RADIUS) / ROW
    q = (point[0] - MARGIN) / COLUMN - 0.5 - r / 2
    whole_q, whole_r = round(q), round(r)
    rest_q, rest_r = q - whole_q, r - whole_r
    if abs(rest_q) >= abs(rest_r):
        return island.cell_at.get((whole_q + round(rest_q + rest_r / 2), whole_r))
    return island.cell_at.get((whole_q, whole_r + round(rest_r + rest_q / 2)))


def step(start: Point, angle: float, length: float) -> Point:
    turn = math.radians(angle)
    return start[0] + length * math.cos(turn), start[1] + length * math.sin(turn)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def midway(a: Cell, b: Cell) -> Point:
    return between(centre(a), centre(b))


def shifted(point: Point, east: float, south: float) -> Point:
    return point[0] + east, point[1] + south


def depth_in_play_cell(island: Island, point: Point) -> float:
    """How far `point` is inside a cell that scenery must not hide: 0 at the cell's sides, 26 at its centre."""
    cell = cell_under(island, point)
    if cell is None or cell in island.obstacles or island.terrain[cell] is Terrain.SEA:
        return 0
    x, y = centre(cell)
    east, south = abs(point[0] - x), abs(point[1] - y)
    return COLUMN / 2 - max(east, east / 2 + south * ROW / COLUMN)


def marked_cells(island: Island) -> list[Cell]:
    """The cells with a symbol on them, which nothing may cover."""
    sites = [site.cell for site in island.sites]
    marked = [*sites, *island.boats, island.mortar, island.jetty, *island.crossings_from, *island.sea_marks]
    return [cell for cell in marked if cell]  # a draft may lack some


def sides(cells: Iterable[Cell]) -> list[list[Point]]:
    """The sides of these cells; one that two cells share comes only once."""
    drawn: set[Offset] = set()
    lines = []
    for cell in cells:
        q, r = axial(cell)
        ring = hexagon(cell, RADIUS)
        lines += [ring[n : n + 2] for n, (dq, dr) in enumerate(DIRECTIONS) if (q + dq, r + dr) not in drawn]
        drawn.add((q, r))
    return lines


def hexagon(cell: Cell, radius: float) -> list[Point]:
    """The cell's outline as a closed line."""
    ring = corners(cell, radius)
    return [*ring, ring[0]]


def flow_angle(island: Island, cell: Cell) -> float:
    """Where a water cell's arrow points. At a current's end it points to the sea, as straight ahead as it can."""
    if cell in island.downstream:
        return bearing(centre(cell), centre(island.downstream[cell]))
    feeders = [near for near in island.neighbours[cell] if island.downstream.get(near) == cell]
    heading = bearing(centre(feeders[0]), centre(cell)) if feeders else 90

    def cost(angle: int) -> tuple[bool, float]:
        ahead = cell_under(island, step(centre(cell), angle, COLUMN))
        return ahead is not None and island.terrain[ahead] is not Terrain.SEA, -math.cos(math.radians(angle - heading))

    return min(range(0, 360, 60), key=cost)
