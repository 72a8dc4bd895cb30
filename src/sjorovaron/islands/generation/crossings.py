"""Fords and jumps over the river, and the ways that join all land into one."""

from ...engine.cells import Cell, distance
from ...engine.island_plan import Crossing
from .draws import Draws
from .sketch import JUNGLE, LAND, OBSTACLES, ROCK, WATER, Sketch

GAP = 3  # between the crossings of a river


def cross_the_river(sketch: Sketch, draws: Draws) -> None:
    """Fords and jumps in turn, all above the launch: whoever falls in below it is soon lost at sea."""
    course = sketch.currents[0]
    voyage, waterfalls = course[course.index(sketch.launch) :], sketch.decoration.get("waterfalls", [])
    land, laid = set(sketch.cells(LAND)), 0
    for cell in draws.shuffled(cell for cell in sketch.cells(WATER) if cell not in voyage and cell not in waterfalls):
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
        large, small = sorted((part_of[end] for end in crossing.ends), key=len, reverse=True)
        if large is not small:
            part_of.update(dict.fromkeys(small, large))
            large += small
            small.clear()
    return sorted(filter(None, parts), key=len, reverse=True)


def clear_paths(sketch: Sketch) -> None:
    """Land that jungle or rock shuts in gets a path. A scrap that nothing needs is overgrown instead."""
    used = sketch.in_use()
    for part in joined_parts(sketch)[1:]:
        if len(part) < 8 and used.isdisjoint(part):
            around = [sketch.terrain[near] for cell in part for near in sketch.beside(cell, *OBSTACLES)]
            sketch.paint(part, ROCK if around.count(ROCK) > around.count(JUNGLE) else JUNGLE)
    while len(parts := joined_parts(sketch)) > 1:
        # Not along the water, whose banks are the raft's screen.
        costs = {cell: 1 + 2.0 * len(sketch.beside(cell, WATER)) for cell in sketch.cells(*OBSTACLES)}
        others = dict.fromkeys((cell for part in parts[:-1] for cell in part), 0.0)
        sketch.paint(sketch.cheapest_path(parts[-1], others, costs | others), LAND)
