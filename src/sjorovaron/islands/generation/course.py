"""Gives a draft the raft's course: along the arrows that were drawn, through painted water, or down a new river."""

from ...engine.cells import Cell
from .currents import digging_costs, downstream, drawn_arrows, is_outlet
from .draws import Draws
from .sea_marks import add_sea_marks
from .sketch import LAKE, LAND, OBSTACLES, SEA, WATER, WATERS, Sketch

SHORTEST = 5  # a cell behind the launch, the launch and three sea marks
NEW_RIVER = 12  # cells, if the island is large enough
SHORE_RUN = 8  # how far the raft follows water that was painted along the shore


def complete_course(sketch: Sketch, draws: Draws, afresh: bool) -> None:
    """Also sets the launch, if the draft tells where it is to be. `afresh` digs a new river, whatever was drawn."""
    known = [] if afresh else _drawn(sketch) or _painted(sketch)
    course = known or [_anywhere(sketch, draws) if afresh else _spring(sketch, draws)]
    if not is_outlet(sketch, course[-1]):
        course = course[:-1] + _down_to_the_sea(sketch, draws, course)
    wanted = SHORTEST - 2 if known else min(NEW_RIVER, SHORTEST + len(sketch.cells(LAND)) // 25)
    while (len(course) < wanted or not _has_mooring(sketch, course)) and (above := _above(sketch, draws, course)):
        course.insert(0, above)
    sketch.paint([cell for cell in course if sketch.terrain[cell] not in WATERS], WATER)
    sketch.currents.insert(0, course)
    sketch.launch = _launch(sketch, course[1:])
    add_sea_marks(sketch, course.index(sketch.launch) + 4 if sketch.launch else SHORTEST)


def _drawn(sketch: Sketch) -> list[Cell]:
    """The longest run of arrows from a cell of the first current."""
    arrows = drawn_arrows(sketch)
    first = [cell for current in sketch.currents[:1] for cell in current if cell in arrows]
    fed = {arrows[cell] for cell in first}
    return max((downstream(arrows, cell) for cell in first if cell not in fed), key=len, default=[])


def _painted(sketch: Sketch) -> list[Cell]:
    """From end to end of the water by the jetty, or else of that which reaches farthest inland."""
    pools = sketch.parts(sketch.cells(*WATERS))
    if sketch.jetty or sketch.launch:
        near = {sketch.launch, *sketch.neighbours.get(sketch.jetty, ())}
        pools = [pool for pool in pools if not near.isdisjoint(pool)] or pools
    inland = sketch.spread(cell for cell in sketch.terrain if is_outlet(sketch, cell))
    pool = max(pools, key=lambda pool: sum(inland[cell] > 0 for cell in pool), default=[])
    if sum(inland[cell] > 0 for cell in pool) < 3:
        return []
    water = dict.fromkeys(pool, 1.0)
    outlets = [cell for cell in pool if not inland[cell]] or [min(pool, key=inland.__getitem__)]
    upstream = sketch.spread(outlets, water)
    source = max(pool, key=lambda cell: (sketch.terrain[cell] is LAKE, upstream[cell]))
    steps = sketch.spread([source], water)
    nearest = min(steps[cell] for cell in outlets)
    mouth = max((cell for cell in outlets if steps[cell] <= nearest + SHORE_RUN), key=steps.__getitem__)
    if sketch.launch in water:
        water[sketch.launch] = -0.9
    return sketch.cheapest_path([source], [mouth], water)


def _spring(sketch: Sketch, draws: Draws) -> Cell:
    """Where a new river is begun."""
    costs = digging_costs(sketch)
    inland = sketch.spread(cell for cell in sketch.terrain if is_outlet(sketch, cell))
    wished = [sketch.launch] if sketch.launch in costs else sketch.neighbours.get(sketch.jetty, ())
    cells = [cell for cell in wished if cell in costs] or draws.shuffled(costs)
    return min(cells or [draws.pick(cells)], key=lambda cell: abs(inland[cell] - NEW_RIVER // 2) + 2 * costs[cell])


def _anywhere(sketch: Sketch, draws: Draws) -> Cell:
    return draws.pick(max(sketch.parts(sketch.cells(LAND)), key=len, default=[]))


def _down_to_the_sea(sketch: Sketch, draws: Draws, course: list[Cell]) -> list[Cell]:
    hills = sketch.noise(draws, 2)
    costs = {cell: cost * (1.1 + hills[cell]) for cell, cost in digging_costs(sketch).items()}
    for cell in course:
        del costs[cell]
    # A pond of sea, inland, would do for the rules but not for the eye.
    ocean = [cell for sea in sketch.parts(sketch.cells(SEA)) if len(sea) > 12 for cell in sea]
    mouths = sketch.spread(ocean, most=1) or {cell: 0 for cell in costs if is_outlet(sketch, cell)}
    return sketch.cheapest_path(course[-1:], mouths, costs)


def _above(sketch: Sketch, draws: Draws, course: list[Cell]) -> Cell:
    """A cell for the river to rise in, a step further up; "" if there is none."""
    taken = {*sketch.in_use(), *sketch.spread(course[1:], most=1), *course}
    cells = [cell for cell in sketch.neighbours[course[0]] if cell not in taken]
    return min(draws.shuffled(cells), key=lambda cell: len(sketch.beside(cell, SEA)), default="")


def _has_mooring(sketch: Sketch, course: list[Cell]) -> bool:
    if launch := _launch(sketch, course):
        return launch != course[0]
    return any(sketch.beside(cell, LAND, *OBSTACLES) for cell in course[1:-2]) or len(course) > 2 * NEW_RIVER


def _launch(sketch: Sketch, course: list[Cell]) -> Cell:
    """The launch that was placed, if it still fits; or else a cell by the jetty."""
    fitting = [cell for cell in course if not sketch.jetty or sketch.jetty in sketch.neighbours[cell]]
    if sketch.launch in fitting:
        return sketch.launch
    return fitting[0] if fitting and sketch.jetty else ""
