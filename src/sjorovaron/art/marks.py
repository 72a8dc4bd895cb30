"""What the rules need to be seen: arrows, double outlines, the jetty and the mortar."""

from collections.abc import Sequence
from random import Random

from sjorovaron.engine.cells import Cell
from sjorovaron.engine.plan import Terrain

from .canvas import Canvas
from .geography import Geography
from .grid import RADIUS, arrow, bearing, centre, hexagon
from .palette import CREAM, INK, NAVY


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    island = geography.island
    _double_outlines(canvas, [*island.boats, island.mortar], INK, CREAM)
    _double_outlines(canvas, island.sea_marks, CREAM, NAVY)
    for cell in geography.cells(Terrain.WATER, Terrain.LAKE):
        canvas.sprite("arrow", centre(cell), turn=arrow(island, cell))
    canvas.sprite("jetty", centre(island.jetty), turn=bearing(centre(island.jetty), centre(island.launch)))
    canvas.sprite("tower", centre(island.mortar))


def _double_outlines(canvas: Canvas, cells: Sequence[Cell], colour: str, between: str) -> None:
    canvas.lines((hexagon(cell, RADIUS - 4) for cell in cells), between, 4.5, opacity=0.8)
    canvas.lines((hexagon(cell, RADIUS - inset) for cell in cells for inset in (1.5, 6.5)), colour, 1.5)
