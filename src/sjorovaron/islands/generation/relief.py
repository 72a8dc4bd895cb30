"""Rock: the crater round the lake, the waterfall's gorge, ridges split by chasms, and cliffs."""

from ...engine.cells import Cell, distance
from ...engine.island_plan import Crossing
from .draws import Draws, NoRoomError
from .sketch import CHASM, LAKE, LAND, ROCK, SEA, WATER, WATERS, Sketch

RIDGE_TRIES = 20


def add_crater(sketch: Sketch, draws: Draws) -> None:
    """Thick behind the lake, and open on a ledge by the outlet, where a jump leads over the river."""
    course, lake = sketch.currents[0], sketch.cells(LAKE)
    [waterfall] = sketch.decoration["waterfalls"]
    top = course.index(waterfall)
    for ends in sketch.opposites(course[top - 1]):
        if all(sketch.terrain[end] is LAND for end in ends) and draws.chance(0.8):
            sketch.crossings.append(Crossing("jump", ends, course[top + 1]))
            sketch.spared.update(sketch.beside(course[top + 1], LAND)[:1])
            break
    shore = [cell for cell, steps in sketch.spread(lake, most=1).items() if sketch.terrain[cell] is LAND]
    ledge = draws.pick(sorted(shore, key=lambda cell: distance(cell, waterfall))[2:6])
    sketch.spared.update([ledge, *draws.shuffled(sketch.beside(ledge, LAND))[:2]])

    free, crags = set(sketch.free_land()), sketch.noise(draws, 2.5)
    behind = min(distance(cell, waterfall) for cell in lake) + 2
    bulk = 1.5 + len(free) / 500
    for cell, steps in sketch.spread(lake, most=4).items():
        if cell in free and (steps == 1 or (distance(cell, waterfall) > behind and steps <= bulk + crags[cell])):
            sketch.paint([cell], ROCK)
    sketch.paint((cell for cell in sketch.neighbours[waterfall] if cell in free), ROCK)


def add_ridge(sketch: Sketch, draws: Draws) -> None:
    """From the coast or the crater into open country. A chasm splits it, with a jump over it and a floor at its end."""
    free = sketch.free_land()
    crowded = sketch.spread([*sketch.cells(WATER, CHASM), *sorted(sketch.in_use())], most=2)
    room = [cell for cell in free if cell not in crowded]
    edge = sketch.spread(sketch.cells(SEA, ROCK))
    feet = [cell for cell in room if edge[cell] == 1]
    hills, longest = sketch.noise(draws, 2.5), 5 + len(free) // 70
    costs = {cell: 1.2 + hills[cell] + 4 * (edge[cell] < 3) for cell in room}
    lines = []
    for foot in draws.shuffled(feet)[:RIDGE_TRIES]:
        reach = sketch.spread([foot], costs, most=longest)
        tips = [cell for cell, steps in reach.items() if 4 <= steps == distance(foot, cell) and edge[cell] >= 3]
        lines += [(reach[tip] + 1.5 * edge[tip] + draws.between(0, 3), foot, tip) for tip in tips]
    # The best are long, and stand out into the land, so that there is a way on both sides.
    for _, foot, tip in sorted(lines, reverse=True)[:RIDGE_TRIES]:
        spine = sketch.cheapest_path([foot], [tip], costs)
        if len(spine) <= distance(foot, tip) + 2 and _split(sketch, draws, spine):
            return
    raise NoRoomError


def _split(sketch: Sketch, draws: Draws, spine: list[Cell]) -> bool:
    """Raises the ridge along its spine, unless no jump can be laid over it."""
    floor, chasm = spine[-1], spine[1:-1][-draws.whole(3, 5) :]
    jumps = [
        ends
        for cell in chasm[:-2]
        for ends in sketch.opposites(cell)
        if all(end not in spine and len(sketch.beside(end, LAND)) == 6 and distance(end, floor) > 1 for end in ends)
    ]
    if not jumps:
        return False
    ends = draws.pick(jumps)
    sketch.crossings.append(Crossing("jump", ends, floor))
    flanks = sketch.spread(spine[:-2], most=1)
    sketch.spared.update(near for cell in (*ends, floor) for near in sketch.beside(cell, LAND) if near not in flanks)
    sketch.paint(chasm, CHASM)
    free = set(sketch.free_land())
    foothills = sketch.disc(draws, spine[0], draws.whole(4, 5 + len(spine) // 2), free)
    sketch.paint((cell for cell in (*flanks, *foothills) if cell in free), ROCK)
    return True


def add_cliffs(sketch: Sketch, draws: Draws) -> None:
    """Rocky capes, and boulders inland."""
    for _ in range(draws.whole(1, 2) + len(sketch.terrain) // 500):
        free = dict.fromkeys(cell for cell in sketch.free_land() if not sketch.beside(cell, *WATERS))
        capes = [cell for cell in free if len(sketch.beside(cell, SEA)) >= 3]
        open_land = [cell for cell in free if len(sketch.beside(cell, LAND)) == 6]
        start = draws.pick(capes if capes and draws.chance(0.6) else open_land)
        size = draws.whole(2, 5) if start in capes else draws.whole(2, 3)
        sketch.grow(draws, start, size, free, ROCK)
