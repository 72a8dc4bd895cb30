"""Mends the crossings and places of a draft that cannot stay as they are."""

from dataclasses import replace

from ...engine.cells import Cell, distance
from ...engine.island_plan import Crossing
from .crossings import fall_for, is_good_fall, joined_parts
from .draws import NoRoomError
from .sketch import LAND, Sketch


def drop_broken_crossings(sketch: Sketch) -> None:
    whole: dict[frozenset[Cell], Crossing] = {}
    for crossing in sketch.crossings:
        if len(set(crossing.ends)) == 2 and all(sketch.terrain[end] is LAND for end in crossing.ends):
            whole.setdefault(frozenset(crossing.ends), crossing)
    sketch.crossings = list(whole.values())


def mend_falls(sketch: Sketch) -> None:
    for number, crossing in enumerate(sketch.crossings):
        if not is_good_fall(sketch, crossing.ends, crossing.fall):
            sketch.crossings[number] = replace(crossing, fall=fall_for(sketch, crossing.ends))


def move_misplaced(sketch: Sketch) -> None:
    """A boat, a site or the mortar that cannot be where it is goes to the nearest cell where it can."""
    vacant, taken = sketch.vacant(), {sketch.jetty, *sketch.ends()}

    def moved(cell: Cell, blocks: bool = False) -> Cell:
        if blocks or cell in taken or sketch.terrain[cell] is not LAND or not sketch.beside(cell, LAND):
            if not vacant:
                raise NoRoomError
            cell = min(vacant, key=lambda other: distance(cell, other) + 9 * sketch.is_bottleneck(other))
            vacant.remove(cell)
        taken.add(cell)
        return cell

    sketch.boats = [moved(boat) for boat in sketch.boats]
    sketch.sites = [replace(site, cell=moved(site.cell)) for site in sketch.sites]
    if sketch.mortar:
        sketch.mortar = moved(sketch.mortar, blocks=len(joined_parts(sketch, without=sketch.mortar)) > 1)
