"""Rivers, the currents along the shore, the sulphur lake and the waterfalls."""

from random import Random

import shapely

from ...engine import Island
from ...engine.cells import Cell
from ...engine.plan import Terrain
from .. import grid
from ..palette import FOAM, SAND, SHALLOWS
from .canvas import Canvas
from .regions import Regions
from .shapes import along, grown, moved, polylines, rough, rounded


def paint(canvas: Canvas, regions: Regions, rng: Random) -> None:
    _rivers(canvas, regions)
    _lake(canvas, regions, rng)
    canvas.lines(grid.sides(regions.cells(Terrain.WATER, Terrain.LAKE)), FOAM, 1, opacity=0.3)
    for cell in waterfalls(regions.island):
        canvas.sprite("waterfall", grid.centre(cell), turn=grid.flow_angle(regions.island, cell))


def _rivers(canvas: Canvas, regions: Regions) -> None:
    water, shore = regions.water, regions.shore
    banks = grown(shore, -3)
    canvas.fill(rough(grown(water, 5), 1, 0.7) & banks, SAND)
    canvas.fill(water, SHALLOWS, opacity=0.55)
    canvas.fill(water & grown(shore, 8), SHALLOWS)
    canvas.fill(rounded(grown(water, -5), 10), "#4db6c8")
    canvas.fill(rough(rounded(grown(water, -13), 6), 1.2), "#3aa0c2")
    canvas.fill((water - moved(water, 1, 3.5)) & banks, "#2b7f8c", opacity=0.45)
    canvas.lines(polylines(water.boundary & grown(shore, 2)), "#3a7770", 1.2)
    canvas.fill(grown(water, -8), "none", stroke=FOAM, stroke_width=1.2, stroke_dasharray="16 21 5 27", opacity=0.6)


def _lake(canvas: Canvas, regions: Regions, rng: Random) -> None:
    lake = regions.lake
    outlets = grown(regions.water - grown(lake, 3), 3)
    canvas.fill(rough(grown(lake, 3), 1.3, 0.5) - outlets, "#f3d93e", stroke="#9c7f1e", stroke_width=1.1)
    canvas.fill(grown(lake, -2), "#cfe070")
    canvas.fill(rough(grown(lake, -8), 1.5), "#9ccf78")
    canvas.fill(rough(grown(lake, -17), 1.5), "#6fbf8c")
    canvas.fill(grown(lake, 3) & shapely.buffer(outlets, 4) & grown(regions.water, -5), "#6fc3ae", opacity=0.8)
    for point in along(grown(lake, -9), 37):
        canvas.sprite(rng.choice(("bubbles", "bubbles", "fumes")), point, rng.uniform(0.7, 1))


def waterfalls(island: Island) -> list[Cell]:
    """The water cells that the island's file lists as `waterfalls`; without a list, one where each lake drains."""
    listed = island.decoration.get("waterfalls")
    if not isinstance(listed, list):
        return _below_lakes(island)
    named = {cell.strip().lower() for cell in listed if isinstance(cell, str)}
    return sorted(named & island.water)


def _below_lakes(island: Island) -> list[Cell]:
    def rocks_round(cell: Cell) -> int:
        return sum(island.terrain[near] is Terrain.ROCK for near in island.neighbours[cell])

    falls = set()
    for cell, outlet in island.downstream.items():
        if island.terrain[cell] is Terrain.LAKE and island.terrain[outlet] is Terrain.WATER:
            after = island.downstream.get(outlet, outlet)
            falls.add(max(outlet, after, key=rocks_round))
    return sorted(falls)
