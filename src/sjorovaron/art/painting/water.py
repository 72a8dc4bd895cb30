"""The sea, with its shallows, surf and ornaments; and the rivers, the sulphur lake and the waterfalls."""

import math
from functools import partial
from itertools import compress, product

import shapely

from ...engine import Island
from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from ..grid import centre, flow_angle, sides
from ..palette import DEEP_SEA, FOAM, SAND, SHALLOWS
from ..placement import vessels
from .canvas import Canvas
from .regions import Regions
from .shapes import Shape, grown, moved, oval, polylines, rough, rounded, stretches
from .spots import along, scatter

# How far from the shore, and in what colour.
_DEPTHS = ((190, "#165877"), (135, "#196380"), (92, "#1e748d"), (60, "#278c9f"), (35, "#3eaab0"), (16, SHALLOWS))
# Each with its width, its height, and its home in shares of the picture.
_DECOR = (
    ("ship", 165, 165, (0.95, 0.93)),
    ("compass-rose", 130, 150, (0.05, 0.07)),
    ("serpent", 130, 56, (0.05, 0.93)),
    ("whale", 92, 60, (0.95, 0.07)),
    ("gulls", 50, 34, (0.5, 0.05)),
)
_WANDER = 200  # how far from its home an ornament may lie


def paint_sea(canvas: Canvas, regions: Regions) -> None:
    shore = regions.shore
    _depths(canvas, shore)

    still = grown(regions.water, 3)
    for reach, width, dashes, opacity in ((13, 1.7, "52 12 10 16", 0.8), (27, 1.3, "30 34 8 26", 0.45)):
        swell = rough(grown(shore, reach), 1.8, 0.8).boundary - still
        canvas.lines(stretches(swell), FOAM, width, stroke_dasharray=dashes, opacity=opacity)
    canvas.fill(rough(grown(shore, 4.5), 1.4, 0.5), FOAM)

    open_sea = _frame(canvas, 24) - _in_use(regions)
    open_sea = _place_decor(canvas, open_sea)
    for point, rng in scatter(grown(open_sea, -18), 78):
        canvas.sprite(rng.choice(("wave", "wave", "wave", "breaker")), point, rng.uniform(0.8, 1.25))


def _depths(canvas: Canvas, shore: Shape) -> None:
    """Each shade keeps farther from the picture's edge than the one before, so the edge is deep sea all round."""
    canvas.add("rect", width=canvas.width, height=canvas.height, fill=DEEP_SEA)
    for number, (reach, colour) in enumerate(_DEPTHS):
        frame = grown(_frame(canvas, 80 + 9 * number), 60)
        depth = rough(grown(grown(shore, reach + 25), -25) & frame, 1 + reach / 24, 1.5 + reach / 70)
        canvas.fill(depth, colour)
    canvas.fill(_frame(canvas, 12), "url(#brushwork)", opacity=0.16)


def _frame(canvas: Canvas, inset: float) -> Shape:
    return shapely.box(inset, inset, canvas.width - inset, canvas.height - inset)


def _in_use(regions: Regions) -> Shape:
    island = regions.island
    boats = [oval(boat[:2], 90, 90) for boat in vessels.boats(island).values()]
    names = [oval(centre(site.cell), 340, 150) for site in island.sites]
    return shapely.union_all([grown(regions.shore, 26), grown(regions.water, 14), *boats, *names])


def _place_decor(canvas: Canvas, open_sea: Shape) -> Shape:
    """Puts each ornament as near its own corner as it fits, or leaves it out. Returns the sea that is still open."""
    points = [(x, y) for y in range(0, canvas.height, 24) for x in range(0, canvas.width, 24)]
    for name, width, height, (east, south) in _DECOR:
        home = canvas.width * east, canvas.height * south
        shapely.prepare(open_sea)
        near = sorted((point for point in points if math.dist(point, home) < _WANDER), key=partial(math.dist, home))
        for scale, (x, y) in product((1.25, 1, 0.8), compress(near, shapely.contains_xy(open_sea, near))):
            if open_sea.contains(hull := oval((x, y), 1.1 * scale * width, 1.1 * scale * height)):
                canvas.sprite(name, (x, y), scale)
                open_sea -= hull
                break
    return open_sea


def paint_inland(canvas: Canvas, regions: Regions) -> None:
    _rivers(canvas, regions)
    _lake(canvas, regions)
    canvas.lines(sides(regions.cells(Terrain.WATER, Terrain.LAKE)), FOAM, 1, opacity=0.3)
    for cell in waterfalls(regions.island):
        canvas.sprite("waterfall", centre(cell), turn=flow_angle(regions.island, cell))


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
    canvas.lines(stretches(grown(water, -8).boundary), FOAM, 1.2, stroke_dasharray="16 21 5 27", opacity=0.6)


def _lake(canvas: Canvas, regions: Regions) -> None:
    lake = regions.lake
    outlets = grown(regions.water - grown(lake, 3), 3)
    canvas.fill(rough(grown(lake, 3), 1.3, 0.5) - outlets, "#f3d93e", stroke="#9c7f1e", stroke_width=1.1)
    canvas.fill(grown(lake, -2), "#cfe070")
    canvas.fill(rough(grown(lake, -8), 1.5), "#9ccf78")
    canvas.fill(rough(grown(lake, -17), 1.5), "#6fbf8c")
    canvas.fill(grown(lake, 3) & shapely.buffer(outlets, 4) & grown(regions.water, -5), "#6fc3ae", opacity=0.8)
    for point, rng in along(grown(lake, -9), 33):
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
