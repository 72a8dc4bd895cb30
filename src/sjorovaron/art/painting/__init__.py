"""Paints an island, one layer after another, from the sea up."""

from functools import lru_cache
from random import Random

from ...engine import Island
from .. import grid, svg
from . import crossings, ground, ravines, scenery, symbols, water
from .canvas import Canvas
from .regions import Regions

# A layer's name seeds its own random numbers, so that a change to one layer leaves the others as they were.
_LAYERS = {
    "sea": water.paint_sea,
    "ground": ground.paint,
    "waters": water.paint_inland,
    "ravines": ravines.paint,
    "scenery": scenery.paint,
    "crossings": crossings.paint,
    "marks": symbols.paint,
    "sites": symbols.paint_sites,
}


@lru_cache(maxsize=4)  # every position on an island begins with it
def paint(island: Island) -> str:
    """A standalone SVG, the same every time. What moves in a game is left out, and so are the names."""
    canvas = Canvas(*grid.size(island))
    regions = Regions(island)
    for name, layer in _LAYERS.items():
        with canvas.group(name):
            layer(canvas, regions, Random(f"{island.digest} {name}"))
    body = "".join(canvas.markup)
    content = f"\n{svg.definitions(body, 'island')}\n{body}"
    return svg.document(canvas.width, canvas.height, content, stroke_linecap="round", stroke_linejoin="round")
