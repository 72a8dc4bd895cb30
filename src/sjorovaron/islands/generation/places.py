"""Places the jetty, the boats, the sites and the mortar so that all of them come into play."""

from ...engine.cells import Cell, distance
from ...engine.island_plan import BOATS, SITES, Site
from .draws import Draws, NoRoomError
from .sketch import LAKE, LAND, OBSTACLES, SEA, WATER, Sketch
from .walking import Walking

VOYAGE = 10


def place_jetty(sketch: Sketch, draws: Draws, voyage: int) -> None:
    course = sketch.currents[0]
    if len(course) < voyage + 7:
        raise NoRoomError
    sketch.launch = course[-voyage]
    banks = [bank for bank in sketch.beside(sketch.launch, LAND) if len(sketch.beside(bank, LAND)) >= 3]
    sketch.jetty = draws.pick(banks)


def complete_jetty(sketch: Sketch, draws: Draws) -> None:
    """Keeps a jetty or a launch that fits. Where the river has no bank, one is cleared."""
    course, ends = sketch.currents[0], sketch.ends()
    jetty = sketch.jetty
    if jetty and sketch.launch and sketch.terrain[jetty] is LAND and jetty not in ends and sketch.beside(jetty, LAND):
        return
    sketch.jetty = ""
    barred = {*sketch.places(), *ends, *sketch.neighbours[course[-1]]}

    def cleared(bank: Cell) -> list[Cell]:
        """The bank, and a cell to walk on to."""
        behind = sketch.beside(bank, LAND) or [near for near in sketch.beside(bank, *OBSTACLES) if near not in barred]
        return [bank, *behind[:1]]

    def cost(mooring: tuple[int, Cell]) -> float:
        number, bank = mooring
        changes = sum(sketch.terrain[cell] is not LAND for cell in cleared(bank))
        amiss = distance(bank, jetty) if jetty else abs(len(course) - number - VOYAGE)
        return amiss + 20 * changes - 50 * (course[number] == sketch.launch) - len(sketch.beside(bank, LAND)) / 2

    moorings = [
        (number, bank)
        for number in range(1, len(course) - 3)
        for bank in sketch.beside(course[number], LAND, *OBSTACLES)
        if bank not in barred and len(cleared(bank)) == 2
    ]
    if not moorings:
        raise NoRoomError
    number, sketch.jetty = min(draws.shuffled(moorings), key=cost)
    sketch.launch = course[number]
    sketch.paint(cleared(sketch.jetty), LAND)
    sketch.spared.update(cleared(sketch.jetty))


def place_boats(sketch: Sketch, draws: Draws) -> None:
    from_jetty = Walking(sketch, with_chest=True).steps_from([sketch.jetty])
    vacant = draws.shuffled(sketch.vacant())
    shore = sorted(from_jetty[cell] for cell in vacant if sketch.beside(cell, SEA)) or [0]
    far = shore[int(len(shore) * draws.between(0.35, 0.65))]

    def worth(cell: Cell) -> float:
        beach = min(len(sketch.beside(cell, SEA)), 2) * 10 - 5 * bool(sketch.beside(cell, WATER))
        room = min([5, *(distance(cell, other) for other in sketch.places())])
        return beach + min(from_jetty[cell] - far, 0) + room - 9 * (room < 2)

    while len(sketch.boats) < BOATS:
        if not vacant:
            raise NoRoomError
        sketch.boats.append(max(vacant, key=worth))
        vacant.remove(sketch.boats[-1])


def place_sites(sketch: Sketch, draws: Draws) -> None:
    walking, course = Walking(sketch, with_chest=True), sketch.currents[0]
    from_jetty, from_boats = walking.steps_from([sketch.jetty]), walking.steps_from(sketch.boats)
    voyage = len(course) - course.index(sketch.launch)
    charm = {cell: draws.between(0, 1.5) + _charm(sketch, cell) for cell in sketch.vacant()}
    for_the_raft = draws.whole(2, 5)
    room = {cell: min(distance(cell, other) for other in sketch.places()) for cell in charm}
    while len(sketch.sites) < SITES:

        def worth(cell: Cell) -> float:
            lead = from_boats[cell] - from_jetty[cell] - voyage
            wanted = min(lead, 2) if len(sketch.sites) < for_the_raft else min(-lead, 0) / 2
            return charm[cell] + 1.5 * min(room[cell], 6) - 20 * (room[cell] < 3) + wanted + min(from_boats[cell], 8)

        if not charm:
            raise NoRoomError
        best = max(charm, key=worth)
        sketch.sites.append(Site(best, {}))
        del charm[best]
        room.update({cell: min(room[cell], distance(cell, best)) for cell in charm})


def _charm(sketch: Sketch, cell: Cell) -> float:
    """Treasure lies in nooks: in a glade, under a cliff, on a point or by the lake."""
    land = len(sketch.beside(cell, LAND))
    return (0, 2, 3, 2.5, 1.5, 1, -3)[land] + 2 * bool(sketch.beside(cell, LAKE)) - 3 * sketch.is_bottleneck(cell)


def place_mortar(sketch: Sketch, draws: Draws) -> None:
    if sketch.mortar:
        return
    walking = Walking(sketch)
    from_jetty, from_boats = walking.steps_from([sketch.jetty]), walking.steps_from(sketch.boats)
    cells = [cell for cell in sketch.vacant() if not sketch.is_bottleneck(cell)] or [draws.pick(sketch.vacant())]
    sketch.mortar = min(cells, key=lambda cell: from_jetty[cell] + from_boats[cell] + draws.between(0, 30))
