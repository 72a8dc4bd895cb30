"""Places the jetty, the boats, the sites and the mortar so that all of them come into play."""

from ...engine.cells import Cell, distance
from ...engine.island_plan import BOATS, SITES, Site
from .draws import Draws, NoRoomError
from .sketch import LAKE, LAND, SEA, WATER, Sketch
from .walking import Walking


def place_jetty(sketch: Sketch, draws: Draws, voyage: int) -> None:
    course = sketch.currents[0]
    if len(course) < voyage + 7:
        raise NoRoomError
    sketch.launch = course[-voyage]
    banks = [bank for bank in sketch.beside(sketch.launch, LAND) if len(sketch.beside(bank, LAND)) >= 3]
    sketch.jetty = draws.pick(banks)


def _vacant(sketch: Sketch) -> list[Cell]:
    taken = {*sketch.places(), *sketch.ends(), *(crossing.fall for crossing in sketch.crossings)}
    return [cell for cell in sketch.cells(LAND) if cell not in taken and sketch.beside(cell, LAND)]


def place_boats(sketch: Sketch, draws: Draws) -> None:
    from_jetty = Walking(sketch, with_chest=True).steps_from([sketch.jetty])
    beaches = [
        cell
        for cell in _vacant(sketch)
        if len(sketch.beside(cell, SEA)) >= 2 and len(sketch.beside(cell, LAND)) >= 2 and not sketch.beside(cell, WATER)
    ]
    beaches.sort(key=from_jetty.__getitem__, reverse=True)
    beaches = draws.shuffled(beaches[: int(len(beaches) * draws.between(0.35, 0.65))])
    while len(sketch.boats) < BOATS:
        room = {cell: min([distance(cell, boat) for boat in sketch.boats], default=9) for cell in beaches}
        if not room or max(room.values()) < 2:
            raise NoRoomError
        sketch.boats.append(max(room, key=lambda cell: min(room[cell], 5)))


def place_sites(sketch: Sketch, draws: Draws) -> None:
    walking, course = Walking(sketch, with_chest=True), sketch.currents[0]
    from_jetty, from_boats = walking.steps_from([sketch.jetty]), walking.steps_from(sketch.boats)
    voyage = len(course) - course.index(sketch.launch)
    charm = {cell: draws.between(0, 1.5) + _charm(sketch, cell) for cell in _vacant(sketch)}
    for_the_raft = draws.whole(2, 5)
    room = {cell: min(distance(cell, other) for other in sketch.places()) for cell in charm}
    while len(sketch.sites) < SITES:

        def worth(cell: Cell) -> float:
            lead = from_boats[cell] - from_jetty[cell] - voyage
            wanted = min(lead, 2) if len(sketch.sites) < for_the_raft else min(-lead, 0) / 2
            return charm[cell] + 1.5 * min(room[cell], 6) - 20 * (room[cell] < 3) + wanted + min(from_boats[cell], 8)

        best = max(charm, key=worth)
        sketch.sites.append(Site(best, {}))
        del charm[best]
        room.update({cell: min(room[cell], distance(cell, best)) for cell in charm})


def _charm(sketch: Sketch, cell: Cell) -> float:
    """Treasure lies in nooks: in a glade, under a cliff, on a point or by the lake."""
    land = len(sketch.beside(cell, LAND))
    return (0, 2, 3, 2.5, 1.5, 1, -3)[land] + 2 * bool(sketch.beside(cell, LAKE)) - 3 * sketch.is_bottleneck(cell)


def place_mortar(sketch: Sketch, draws: Draws) -> None:
    walking = Walking(sketch)
    from_jetty, from_boats = walking.steps_from([sketch.jetty]), walking.steps_from(sketch.boats)
    direct = min(from_jetty[boat] for boat in sketch.boats)
    sketch.mortar = draws.pick(
        [
            cell
            for cell in _vacant(sketch)
            if not sketch.is_bottleneck(cell)
            and len(sketch.beside(cell, LAND)) >= 4
            and all(distance(cell, other) > 1 for other in sketch.places())
            and from_jetty[cell] + from_boats[cell] <= direct + 10
        ]
    )
