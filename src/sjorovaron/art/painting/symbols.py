"""The symbols that the rules refer to: arrows, double outlines, the jetty, the mortar and the sites."""

from collections.abc import Sequence

from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from ..grid import RADIUS, bearing, centre, flow_angle, hexagon
from ..palette import CREAM, INK, NAVY
from ..placement.landmarks import landmarks
from .canvas import Canvas
from .regions import Regions


def paint(canvas: Canvas, regions: Regions) -> None:
    island = regions.island
    _double_outlines(canvas, [*filter(None, [*island.boats, island.mortar])], INK, CREAM)
    _double_outlines(canvas, island.sea_marks, CREAM, NAVY)
    flowing = {cell for current in island.currents for cell in current}  # a draft may have still water
    for cell in filter(flowing.__contains__, regions.cells(Terrain.WATER, Terrain.LAKE)):
        canvas.sprite("arrow", centre(cell), turn=flow_angle(island, cell))
    if island.jetty:
        jetty = centre(island.jetty)
        canvas.sprite("jetty", jetty, turn=bearing(jetty, centre(island.launch or island.jetty)))
    if island.mortar:
        canvas.sprite("tower", centre(island.mortar))


def paint_sites(canvas: Canvas, regions: Regions) -> None:
    """The same three stones on each, and a landmark beside it to know it by."""
    for landmark in landmarks(regions.island).values():
        canvas.sprite(f"landmark-{landmark.name}", landmark.foot, landmark.scale)
    for site in regions.island.sites:
        canvas.sprite("three-stones", centre(site.cell))


def _double_outlines(canvas: Canvas, cells: Sequence[Cell], colour: str, between: str) -> None:
    canvas.lines((hexagon(cell, RADIUS - 4) for cell in cells), between, 4.5, opacity=0.8)
    canvas.lines((hexagon(cell, RADIUS - inset) for cell in cells for inset in (1.5, 6.5)), colour, 1.5)
