"""The ground."""

from random import Random

from .canvas import Canvas
from .geography import Geography
from .palette import SAND
from .shapes import grown


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    canvas.fill(geography.shore, SAND)
    canvas.fill(grown(geography.shore, -40), "#c9d07c")
    canvas.fill(geography.jungle, "#1d4a2c")
    canvas.fill(geography.rock, "#8b7461")
    canvas.fill(geography.chasm, "#21181a")
