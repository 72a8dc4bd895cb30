"""What the rules need to be seen."""

from random import Random

from sjorovaron.engine.plan import Terrain

from .canvas import Canvas
from .geography import Geography
from .grid import corners
from .palette import INK


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    canvas.lines(map(corners, geography.cells(Terrain.LAND)), INK, 1, opacity=0.3)
