"""Rivers, the currents along the shore, the sulphur lake and the waterfalls."""

from random import Random

import shapely

from sjorovaron.engine.plan import Terrain

from . import decoration, grid
from .canvas import Canvas
from .geography import Geography
from .palette import FOAM, SAND, SHALLOWS
from .shapes import along, grown, moved, rough, rounded, strands


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    _rivers(canvas, geography)
    _lake(canvas, geography, rng)
    canvas.lines(grid.sides(geography.cells(Terrain.WATER, Terrain.LAKE)), FOAM, 1, opacity=0.3)
    for cell in decoration.waterfalls(geography.island):
        canvas.sprite("waterfall", grid.centre(cell), turn=grid.arrow(geography.island, cell))


def _rivers(canvas: Canvas, geography: Geography) -> None:
    water, shore = geography.water, geography.shore
    banks = grown(shore, -3)
    canvas.fill(rough(grown(water, 5), 1, 0.7) & banks, SAND)
    canvas.fill(water, SHALLOWS, opacity=0.55)
    canvas.fill(water & grown(shore, 8), SHALLOWS)
    canvas.fill(rounded(grown(water, -5), 10), "#4db6c8")
    canvas.fill(rough(rounded(grown(water, -13), 6), 1.2), "#3aa0c2")
    canvas.fill((water - moved(water, 1, 3.5)) & banks, "#2b7f8c", opacity=0.45)
    canvas.lines(strands(water.boundary & grown(shore, 2)), "#3a7770", 1.2)
    canvas.outline(grown(water, -8), FOAM, 1.2, stroke_dasharray="16 21 5 27", opacity=0.6)


def _lake(canvas: Canvas, geography: Geography, rng: Random) -> None:
    lake = geography.lake
    outlets = grown(geography.water - grown(lake, 3), 3)
    canvas.fill(rough(grown(lake, 3), 1.3, 0.5) - outlets, "#f3d93e", stroke="#9c7f1e", stroke_width=1.1)
    canvas.fill(grown(lake, -2), "#cfe070")
    canvas.fill(rough(grown(lake, -8), 1.5), "#9ccf78")
    canvas.fill(rough(grown(lake, -17), 1.5), "#6fbf8c")
    canvas.fill(grown(lake, 3) & shapely.buffer(outlets, 4) & grown(geography.water, -5), "#6fc3ae", opacity=0.8)
    for point in along(grown(lake, -9), 37):
        canvas.sprite(rng.choice(("bubbles", "bubbles", "fumes")), point, rng.uniform(0.7, 1))
