"""Jungle: a screen along the raft's voyage, forests with glades, and thickets to take cover behind."""

from itertools import product

from ...engine.cells import Cell
from .draws import Draws
from .sketch import JUNGLE, LAND, OBSTACLES, SEA, Sketch


def screen_the_voyage(sketch: Sketch) -> None:
    """Where pistols cannot reach the raft, the chasers run for the mortar, and fewer chests drift off unmanned."""
    course = sketch.currents[0]
    sketch.spared.update(sketch.beside(sketch.jetty, LAND))
    free = set(sketch.free_land())
    voyage = course[course.index(sketch.launch) + 1 :]
    sketch.paint((cell for cell in sketch.spread(voyage, most=1) if cell in free), JUNGLE)
    for start, side in product(voyage[2:], range(6)):
        cell = start
        while cell and sketch.terrain[cell] not in (LAND, *OBSTACLES):
            cell = sketch.ring[cell][side]
        if cell in free and not sketch.is_bottleneck(cell):
            sketch.paint([cell], JUNGLE)


def add_forest(sketch: Sketch, draws: Draws) -> None:
    """A large one, with a glade in it if it is deep enough."""
    free = sketch.free_land()
    room = _room(sketch, 1)
    clear = sketch.spread(cell for cell, kind in sketch.terrain.items() if kind not in (LAND, SEA))
    starts = [cell for cell in room if clear[cell] >= 4 and sketch.beside(cell, SEA)]
    if starts:
        forest = sketch.grow(draws, draws.pick(starts), int(len(free) * draws.between(0.05, 0.09)), room, JUNGLE)
        deep = [cell for cell in forest if len(sketch.beside(cell, JUNGLE)) == 6]
        if deep:
            glade = list(sketch.blob(draws, draws.pick(deep), 3, deep.__contains__))
            sketch.paint(glade, LAND)
            sketch.spared.update(glade)


def add_thickets(sketch: Sketch, draws: Draws) -> None:
    """Until no wide field is left, with room to walk between them."""
    room = _room(sketch, 2)
    for start in draws.shuffled(room):
        if start in room and not sketch.is_bottleneck(start):
            thicket = sketch.grow(draws, start, draws.whole(2, 7), room, JUNGLE)
            for cell in sketch.spread(thicket, most=2):
                room.pop(cell, None)


def _room(sketch: Sketch, gap: int) -> dict[Cell, None]:
    crowded = sketch.spread(sketch.cells(JUNGLE), most=gap) | sketch.spread(sketch.cells(*OBSTACLES), most=1)
    return dict.fromkeys(cell for cell in sketch.free_land() if cell not in crowded)
