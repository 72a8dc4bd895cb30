"""Moors the raft: the jetty, and the launch beside it."""

from ...engine.cells import Cell, distance
from .draws import Draws, NoRoomError
from .sketch import LAND, OBSTACLES, Sketch

VOYAGE = 10  # cells, on an island that somebody else has drawn


def place_jetty(sketch: Sketch, draws: Draws, voyage: int) -> None:
    course = sketch.currents[0]
    if len(course) < voyage + 10:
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
