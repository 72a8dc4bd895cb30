"""Rivers and lakes."""

from random import Random

from .canvas import Canvas
from .geography import Geography


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    canvas.fill(geography.water, "#49b0c2")
    canvas.fill(geography.lake, "#e4e06a")
