"""Chasms, and the way down to the floor where a pirate lands if his jump fails."""

from itertools import pairwise

from ...engine import Island
from ...engine.cells import Cell
from ...engine.island_plan import Crossing, Terrain
from ..grid import bearing, between, cell_under, centre, midway, shifted
from ..palette import CLIFF, INK
from .canvas import Canvas
from .regions import Regions
from .shapes import band, grown, moved, rough, rounded
from .spots import along


def paint(canvas: Canvas, regions: Regions) -> None:
    island = regions.island
    slides = [slide for crossing in island.crossings if (slide := _slide(island, crossing))]
    rim = rough(rounded(grown(regions.chasm, -1), 5), 1.8, 0.4)
    # No pale sliver may show between rock and chasm, or it would be taken for a ledge.
    canvas.fill(grown(regions.chasm, 12) & grown(regions.chasm | regions.rock, -3), CLIFF)
    canvas.fill(rim, "#9a6644", stroke=INK, stroke_width=1.4)
    for *_, last, floor in slides:
        gully = band([centre(last), between(centre(last), centre(floor), 0.8)], 24)
        canvas.fill(rough(gully, 1.2, 0.4), "#9a6644")
    # Seen from the south, the northern wall shows.
    cracks = [[top, shifted(top, 0, rng.uniform(5, 9))] for top, rng in along(grown(rim, -3) & moved(rim, 0, -12), 6)]
    canvas.lines(cracks, "#5a3726", 1, opacity=0.7)
    for depth, colour in ((5, "#63402f"), (10, "#3d2825"), (15, "#1f1519")):
        canvas.fill(rough(grown(rim, -depth) & moved(rim, 0, depth * 1.5), 1.2, 0.35), colour)

    for slide in slides:
        for start, end in pairwise(map(centre, slide)):
            for share in (0.17, 0.5, 0.83):
                canvas.sprite("tumble", between(start, end, share), turn=bearing(start, end))


def _slide(island: Island, crossing: Crossing) -> list[Cell]:
    """The way down the chasm from under a crossing to its floor; empty if there is no such way."""
    top = cell_under(island, midway(*crossing.ends))
    if crossing.fall not in island.land or top is None or island.terrain[top] is not Terrain.CHASM:
        return []
    ways, seen = [[top]], {top}
    for way in ways:
        for near in island.neighbours[way[-1]]:
            if near == crossing.fall:
                return [*way, near]
            if near not in seen and island.terrain[near] is Terrain.CHASM:
                seen.add(near)
                ways.append([*way, near])
    return []
