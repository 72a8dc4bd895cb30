"""Paints an island, from the sea up."""

from random import Random

from sjorovaron.engine import Island

from . import crossings, grid, ground, marks, ravines, scenery, sea, sites, waters
from .canvas import Canvas
from .geography import Geography

# Each gets random numbers of its own, so that a change to one layer leaves the others as they were.
_LAYERS = {
    "sea": sea.paint,
    "ground": ground.paint,
    "waters": waters.paint,
    "ravines": ravines.paint,
    "scenery": scenery.paint,
    "crossings": crossings.paint,
    "marks": marks.paint,
    "sites": sites.paint,
}


def paint(island: Island) -> str:
    """A standalone SVG, the same every time. What moves in a game is left out, and so are the names."""
    canvas = Canvas(*grid.size(island))
    geography = Geography(island)
    for name, layer in _LAYERS.items():
        with canvas.group(name):
            layer(canvas, geography, Random(f"{island.digest} {name}"))
    return canvas.svg()
