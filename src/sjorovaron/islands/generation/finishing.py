"""Finishes a draft: places what is missing, and changes as little as it can of what was drawn."""

from contextlib import suppress
from dataclasses import replace

from ...engine.island_plan import Plan
from .. import drafts
from . import coast, crossings, jetty, places, repairs
from .course import complete_course
from .currents import add_arrows
from .draws import Draws, NoRoomError
from .names import add_names
from .new_island import whole_island
from .sketch import LAND, SEA, Sketch

CELLS_TO_TRY = 25_000  # over all attempts, which bounds the time
MOST_ATTEMPTS = 24
LEAST_LAND = 24  # cells


def finish(plan: Plan, seed: int = 0) -> Plan:
    """A sound island if one can be had, or else the try with the fewest faults. A sound plan comes back as it is."""
    if not (faults := drafts.faults(plan)):
        return plan
    draws, cells = Draws(f"finish {seed:x}"), "".join(plan.rows)
    attempts = min(MOST_ATTEMPTS, CELLS_TO_TRY // len(cells))
    if set(cells) == {SEA} and (sketch := whole_island(len(plan.rows[0]), len(plan.rows), draws, attempts)):
        sketch.name, sketch.decoration = plan.name, {**plan.decoration, **sketch.decoration}
        for number, site in enumerate(plan.sites):
            sketch.sites[number] = replace(site, cell=sketch.sites[number].cell)
        add_names(sketch, draws)
        return sketch.plan()

    best, fewest = plan, len(faults)
    for attempt in range(attempts):
        sketch = Sketch(plan)
        with suppress(NoRoomError):
            if set(cells) == {SEA}:  # too small for a lake and a ridge
                coast.raise_land(sketch, draws, coast.OUTLINES["round"])
            _widen(sketch, draws, LEAST_LAND + 3 * attempt)
            _complete(sketch, draws, afresh=attempt >= attempts // 2)
        add_names(sketch, draws)
        if (count := len(drafts.faults(sketch.plan()))) < fewest:
            best, fewest = sketch.plan(), count
        if not fewest:
            break
    return best


def _widen(sketch: Sketch, draws: Draws, least: int) -> None:
    """Too little land grows outwards: best into the sea, and never to the board's edge."""
    land = sketch.cells(LAND)
    middle = list(sketch.terrain)[sketch.rows // 2 * sketch.columns + sketch.columns // 2]
    steps = sketch.spread(land or [middle])
    room = [cell for cell, kind in sketch.terrain.items() if kind is not LAND and len(sketch.neighbours[cell]) == 6]
    room.sort(key=lambda cell: steps[cell] + draws.share() + 2 * (sketch.terrain[cell] is not SEA))
    sketch.paint(room[: max(0, least - len(land))], LAND)


def _complete(sketch: Sketch, draws: Draws, afresh: bool) -> None:
    has_river = bool(sketch.currents)
    repairs.drop_broken_crossings(sketch)
    complete_course(sketch, draws, afresh)
    jetty.complete_jetty(sketch, draws)
    add_arrows(sketch)
    repairs.drop_broken_crossings(sketch)
    if not has_river:
        crossings.cross_the_river(sketch, draws)
    crossings.join_land(sketch)
    repairs.mend_falls(sketch)
    repairs.move_misplaced(sketch)
    places.add_places(sketch, draws, tries=4)
