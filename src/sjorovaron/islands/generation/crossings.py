"""Fords and jumps over the river, and the ways that join all land into one."""

from itertools import pairwise

from ...engine.cells import Cell, distance
from ...engine.island_plan import Crossing
from ..file_format import MAX_CROSSINGS, MAX_SIDE
from .draws import Draws, NoRoomError
from .sketch import CHASM, JUNGLE, LAKE, LAND, OBSTACLES, ROCK, SEA, WATER, WATERS, Sketch

GAP = 3  # between the crossings of a river
MOST_OVER_A_RIVER = 12
MOST_PARTS = 100  # to be joined; a traced photo may have hundreds of specks
_PATH_COSTS = {LAND: 0.1, JUNGLE: 1, ROCK: 1, WATER: 0.9, LAKE: 1.2, CHASM: 1.1, SEA: 1.5}


def cross_the_river(sketch: Sketch, draws: Draws) -> None:
    """Fords and jumps in turn, all above the launch: whoever falls in below it is soon lost at sea."""
    course = sketch.currents[0]
    voyage = set(course[max(0, course.index(sketch.launch) - 3) :])
    land, laid = set(sketch.cells(LAND)), 0
    for cell in draws.shuffled(cell for cell in sketch.cells(WATER) if cell not in voyage):
        if len(sketch.crossings) >= MOST_OVER_A_RIVER:
            return
        if any(distance(cell, other.fall) < GAP for other in sketch.crossings if sketch.terrain[other.fall] is WATER):
            continue
        used = {*sketch.places(), *sketch.ends()}
        for ends in draws.shuffled(sketch.opposites(cell)):
            roomy = all(end in land and end not in used and len(sketch.beside(end, LAND)) > 1 for end in ends)
            if roomy and ends[1] not in sketch.spread(ends[:1], land, most=6):
                sketch.crossings.append(Crossing("jump" if laid % 2 else "ford", ends, cell))
                laid += 1
                break


def joined_parts(sketch: Sketch, without: Cell = "") -> list[list[Cell]]:
    """The groups of land that hang together, on foot or by crossings. The largest comes first."""
    parts = sketch.parts(cell for cell in sketch.cells(LAND) if cell != without)
    part_of = {cell: part for part in parts for cell in part}
    for crossing in sketch.crossings:
        if without in crossing.ends:
            continue
        large, small = sorted((part_of[end] for end in crossing.ends), key=len, reverse=True)
        if large is not small:
            part_of.update(dict.fromkeys(small, large))
            large += small
            small.clear()
    return sorted(filter(None, parts), key=len, reverse=True)


def join_land(sketch: Sketch, scrap: int = 0) -> None:
    """Land that is cut off gets a path through jungle and rock, and crossings over all else.

    A part that nothing needs is overgrown instead, if that changes fewer cells or it is no larger than `scrap`.
    """
    used = sketch.in_use()
    for number, part in enumerate(joined_parts(sketch)):
        if number and (len(part) <= scrap or number > MOST_PARTS) and used.isdisjoint(part):
            _overgrow(sketch, part)
    last_mark, places = sketch.currents[0][-1], set(sketch.places())
    costs = {cell: _PATH_COSTS[kind] for cell, kind in sketch.terrain.items() if cell not in places}
    for cell in sketch.cells(*OBSTACLES):  # not along the water, whose banks screen the raft
        costs[cell] = 1 + len(sketch.beside(cell, WATER)) / 2
    for cell in (last_mark, *sketch.beside(last_mark, *OBSTACLES)):
        costs.pop(cell, None)
    while len(parts := joined_parts(sketch)) > 1:
        part, others = parts[-1], {cell for part in parts[:-1] for cell in part}
        path = sketch.cheapest_path([cell for cell in part if cell not in places] or part, others, costs)
        if len(part) < len(path) - 2 and sketch.in_use().isdisjoint(part):
            _overgrow(sketch, part)
        else:
            _lay(sketch, path)


def _overgrow(sketch: Sketch, part: list[Cell]) -> None:
    around = [sketch.terrain[near] for cell in part for near in sketch.beside(cell, *OBSTACLES)]
    sketch.paint(part, JUNGLE if around.count(JUNGLE) > around.count(ROCK) else ROCK)


def _lay(sketch: Sketch, path: list[Cell]) -> None:
    sketch.paint([cell for cell in path if sketch.terrain[cell] in OBSTACLES], LAND)
    for ends in pairwise(cell for cell in path if sketch.terrain[cell] is LAND):
        if distance(*ends) > 1:
            if len(sketch.crossings) >= MAX_CROSSINGS:
                raise NoRoomError
            fall = fall_for(sketch, ends)
            sketch.crossings.append(Crossing("jump" if sketch.terrain[fall] is LAND else "ford", ends, fall))


def fall_for(sketch: Sketch, ends: tuple[Cell, Cell]) -> Cell:
    """The water between the ends, or else the nearest land that will do; best at the edge of a chasm."""

    def cost(cell: Cell) -> int:
        detour = distance(cell, ends[0]) + distance(cell, ends[1]) - distance(*ends)
        return detour - 3 * bool(sketch.terrain[cell] is LAND and sketch.beside(cell, CHASM) and detour > 3)

    places = sketch.places()
    for reach in (4, MAX_SIDE):
        near = [cell for cell in sketch.spread(ends, most=reach) if cell not in places]
        if falls := [cell for cell in near if is_good_fall(sketch, ends, cell)]:
            return min(falls, key=cost)
    raise NoRoomError


def is_good_fall(sketch: Sketch, ends: tuple[Cell, Cell], cell: Cell) -> bool:
    if sketch.terrain[cell] is LAND:
        return all(distance(cell, end) > 1 for end in ends)
    return sketch.terrain[cell] in WATERS and bool(sketch.beside(cell, LAND))
