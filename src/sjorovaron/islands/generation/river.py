"""The sulphur lake, and the river that winds from it to the sea, with its side arm and its brook."""

from collections.abc import Container, Iterator

from ...engine.cells import Cell, distance, in_line
from ...engine.island_plan import Crossing
from .currents import add_arrows
from .draws import Draws, NoRoomError
from .sea_marks import add_sea_marks
from .sketch import LAKE, LAND, SEA, WATER, WATERS, Sketch

GORGE = 4  # cells from the lake, in which the waterfall lies


def add_river(sketch: Sketch, draws: Draws) -> None:
    """The raft's course: through the lake, down the waterfall, across the island and along the shore."""
    land = sketch.cells(LAND)
    inland = sketch.spread(sketch.cells(SEA))
    source = draws.pick([cell for cell in land if 3 <= inland[cell] <= 5])
    lake = sketch.disc(
        draws, source, draws.whole(4, 6) + len(land) // 170, {cell for cell in land if inland[cell] >= 3}
    )
    away = sketch.spread([source], set(land))
    reach = (sketch.columns + sketch.rows) * draws.between(0.27, 0.39)
    mouth = draws.pick(
        [cell for cell in land if abs(away[cell] - reach) < 2 and len(sketch.beside(cell, SEA)) in (2, 3)]
    )

    hills, bumps = sketch.noise(draws, 3.5), sketch.noise(draws, 1.6)
    costs = {}
    for cell in land:
        # A line of equal height winds as a river does. It keeps clear of the coast until the mouth.
        valley = 8 * min(abs(hills[cell] + 0.45 * bumps[cell]), 0.5)
        costs[cell] = 0.15 + valley * valley + {1: 90, 2: 14, 3: 1}.get(inland[cell], 0)
    river = sketch.cheapest_path(lake, [mouth], costs)
    if len(lake) < 4 or len(river) < 2 * GORGE:
        raise NoRoomError
    by_the_lake = sketch.spread(lake, most=2)
    for _ in range(2):
        _meander(sketch, draws, river, {cell for cell in land if inland[cell] >= 2 and cell not in by_the_lake})

    farthest = list(sketch.spread(river[:1], lake))[-1]
    sketch.paint(river, WATER)
    sketch.paint(lake, LAKE)
    sketch.currents.append(sketch.cheapest_path([farthest], river[:1], dict.fromkeys(lake, 1)) + river[1:])
    sketch.decoration["waterfalls"] = [river[draws.whole(2, GORGE - 1)]]
    _follow_the_shore(sketch, draws, draws.whole(2, 9))
    add_sea_marks(sketch, len(sketch.currents[0]))
    add_arrows(sketch)


def _meander(sketch: Sketch, draws: Draws, river: list[Cell], room: Container[Cell]) -> None:
    """Bends each long straight aside, where that does not make the river touch itself."""
    start = 1
    while start < len(river) - 4:
        straight = draws.whole(3, 4)
        stretch = river[start : start + straight + 1]
        if in_line(stretch[0], stretch[-1]) and distance(stretch[0], stretch[-1]) == straight:
            heading = sketch.ring[stretch[0]].index(stretch[1])
            others = {*river[:start], *river[start + straight + 1 :]}
            for turn in draws.shuffled((-1, 1)):
                bend = [sketch.ring[cell][(heading + turn) % 6] for cell in stretch[:-1]]
                if all(cell in room and others.isdisjoint(sketch.neighbours[cell]) for cell in bend):
                    river[start + 1 : start + straight] = bend
                    start += straight - 1
                    break
        start += 1


def _follow_the_shore(sketch: Sketch, draws: Draws, length: int) -> None:
    course = sketch.currents[0]
    for _ in range(length):
        ahead = [
            cell
            for cell in sketch.beside(course[-1], SEA)
            if sketch.beside(cell, LAND) and len(sketch.beside(cell, WATER)) == 1 and len(sketch.beside(cell, SEA)) > 2
        ]
        if ahead:
            course.append(draws.pick(ahead))
            sketch.paint(course[-1:], WATER)


def add_islet(sketch: Sketch, draws: Draws) -> None:
    """An arm of the river runs round a cell of the bank, and a double ford leads over it. Only if there is room."""
    course, used = sketch.currents[0], sketch.in_use()
    stretch = middle_reach(sketch)
    for islet in draws.shuffled(dict.fromkeys(bank for cell in stretch for bank in sketch.beside(cell, LAND))):
        river, arm = sketch.beside(islet, WATER), sketch.beside(islet, LAND)
        fits = len(river) >= 2 and len(river) + len(arm) == 6 and all(cell in stretch for cell in river)
        if not fits or sketch.is_bottleneck(islet) or not used.isdisjoint([islet, *arm]):
            continue
        if any(len(sketch.beside(cell, LAND, WATER)) < 6 or len(sketch.beside(cell, WATER)) > 2 for cell in arm):
            continue
        fords = [list(_fords_from(sketch, islet, side)) for side in (river, arm)]
        if all(fords):
            first, last = min(river, key=course.index), max(river, key=course.index)
            sketch.paint(arm, WATER)
            sketch.currents.append([*list(sketch.spread([first], arm))[1:], last])
            over = draws.pick(fords[0])
            sketch.crossings += [over, max(fords[1], key=lambda ford: distance(ford.ends[1], over.ends[1]))]
            return


def _fords_from(sketch: Sketch, islet: Cell, waters: list[Cell]) -> Iterator[Crossing]:
    for cell in waters:
        far = sketch.ring[cell][sketch.ring[islet].index(cell)]
        if sketch.terrain.get(far) is LAND and far != sketch.jetty and len(sketch.beside(far, LAND)) >= 3:
            yield Crossing("ford", (islet, far), cell)


def add_brook(sketch: Sketch, draws: Draws) -> None:
    """A tributary, if there is room for one."""
    inland = sketch.spread(sketch.cells(SEA), most=2)
    stretch = middle_reach(sketch)
    other = sketch.spread([*sketch.cells(LAKE), *sketch.in_use()], most=1)
    room = [cell for cell in sketch.cells(LAND) if cell not in inland and cell not in other]
    room = [cell for cell in room if all(near in stretch for near in sketch.beside(cell, *WATERS))]
    away = sketch.spread(sketch.cells(*WATERS), most=4)
    springs = [cell for cell in sketch.spread(stretch, set(room), most=8) if cell not in away]
    if springs:
        hills = sketch.noise(draws, 2)
        banks = {cell for cell in room if sketch.beside(cell, WATER)}
        brook = sketch.cheapest_path([draws.pick(springs)], banks, {cell: 1.05 + hills[cell] for cell in room})
        _meander(sketch, draws, brook, {cell for cell in room if cell not in banks})
        joins = max(sketch.beside(brook[-1], WATER), key=stretch.index)
        sketch.paint(brook, WATER)
        sketch.currents.append([*brook, joins])


def middle_reach(sketch: Sketch) -> list[Cell]:
    """The river between the waterfall's gorge and the launch."""
    course = sketch.currents[0]
    return course[course.index(sketch.decoration["waterfalls"][0]) + 2 : course.index(sketch.launch) - 2]
