"""Paints an island, one layer after another, from the sea up."""

from functools import lru_cache

from ...engine import Island
from .. import grid, svg
from . import crossings, ground, ravines, scenery, symbols, water
from .canvas import Canvas
from .regions import Regions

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
    """A standalone SVG, the same every time. What moves in a game is left out, and so are the names.

    The island may be a draft, with faults and with places missing.
    """
    canvas = Canvas(*grid.size(island))
    regions = Regions(island)
    for name, layer in _LAYERS.items():
        with canvas.group(name):
            layer(canvas, regions)
    body = "".join(canvas.markup)
    content = f"\n{svg.definitions(body, 'island')}\n{body}"
    return svg.document(canvas.width, canvas.height, content, stroke_linecap="round", stroke_linejoin="round")
