"""The nine sites: the same three stones on each, and a landmark beside it to know it by."""

from random import Random

from . import spots
from .canvas import Canvas
from .geography import Geography
from .grid import centre


def paint(canvas: Canvas, geography: Geography, rng: Random) -> None:
    for mark in spots.landmarks(geography.island).values():
        canvas.sprite(f"landmark-{mark.name}", mark.foot, mark.scale)
    for site in geography.island.sites:
        canvas.sprite("three-stones", centre(site.cell))
