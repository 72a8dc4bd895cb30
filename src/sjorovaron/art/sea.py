"""The sea."""

from random import Random

from .canvas import Canvas
from .geography import Geography
from .palette import DEEP_SEA
from .shapes import grown


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    canvas.add("rect", width=canvas.width, height=canvas.height, fill=DEEP_SEA)
    canvas.fill(grown(geography.shore, 40), "#37a7b0")
