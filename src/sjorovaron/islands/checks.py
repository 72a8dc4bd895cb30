"""The checks of an island: that the rules can be played on it, and that no game on it can get stuck.

They also take a draft, and pass over what it lacks.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from ..engine.cells import Cell
from ..engine.island_plan import Terrain
from .faults import Fault, FaultCode, Place

if TYPE_CHECKING:
    from ..engine.island import Island


def unplayable(island: Island) -> Iterator[Fault]:
    """With one of these faults, an island cannot even be loaded."""
    yield from _currents(island)
    yield from _launch(island)
    yield from _crossings(island)
    taken: dict[Cell, Place] = {}
    for cell, place in _places(island):
        if cell not in island.land:
            yield Fault(FaultCode.PLACE_OFF_LAND, (cell,), {"place": place, "terrain": island.terrain[cell]})
        if cell in taken:
            yield Fault(FaultCode.SHARED_CELL, (cell,), {"place": place, "other_place": taken[cell]})
        taken[cell] = place


def unsound(island: Island) -> Iterator[Fault]:
    """With one of these, the rules work, but a game could get stuck."""
    yield from _current_ends(island)
    yield from _sea_marks(island)
    yield from _falls(island)
    for cell, place in _places(island):
        if cell in island.islets:
            yield Fault(FaultCode.PLACE_ON_ISLET, (cell,), {"place": place})
        if cell in island.crossings_from:
            yield Fault(FaultCode.PLACE_ON_CROSSING_END, (cell,), {"place": place})
    yield from _cut_off_land(island)


def _places(island: Island) -> list[tuple[Cell, Place]]:
    boats = [(cell, Place("boat", number)) for number, cell in enumerate(island.boats, 1)]
    sites = [(site.cell, Place("site", number)) for number, site in enumerate(island.sites, 1)]
    places = [*boats, *sites, (island.jetty, Place("jetty")), (island.mortar, Place("mortar"))]
    return [(cell, place) for cell, place in places if cell]


def _touches_land(island: Island, cell: Cell) -> bool:
    return not island.land.isdisjoint(island.neighbours[cell])


def _currents(island: Island) -> Iterator[Fault]:
    arrowed: set[Cell] = set()
    for number, current in enumerate(island.currents, 1):
        joins = current[-1] in arrowed
        for cell in current[:-1] if joins else current:
            if cell not in island.water:
                yield Fault(FaultCode.CURRENT_OFF_WATER, (cell,), {"number": number, "terrain": island.terrain[cell]})
            elif cell in arrowed:
                yield Fault(FaultCode.SECOND_ARROW, (cell,), {"number": number})
            arrowed.add(cell)
        for cell, after in pairwise(current):
            if after not in island.neighbours[cell]:
                yield Fault(FaultCode.GAP_IN_CURRENT, (cell, after), {"number": number})
    for cell in island.terrain:
        if cell in island.water and cell not in arrowed:
            yield Fault(FaultCode.NO_ARROW, (cell,))


def _launch(island: Island) -> Iterator[Fault]:
    if not island.launch:
        return
    if island.launch not in island.course:
        yield Fault(FaultCode.LAUNCH_OFF_COURSE, (island.launch,))
    elif island.launch == island.course[0]:
        yield Fault(FaultCode.LAUNCH_AT_SOURCE, (island.launch,))
    elif island.launch in island.sea_marks:
        yield Fault(FaultCode.LAUNCH_ON_SEA_MARK, (island.launch,))
    if island.jetty and island.launch not in island.neighbours[island.jetty]:
        yield Fault(FaultCode.LAUNCH_FAR_FROM_JETTY, (island.launch, island.jetty))


def _crossings(island: Island) -> Iterator[Fault]:
    joined: set[frozenset[Cell]] = set()
    for crossing in island.crossings:
        near, far = crossing.ends
        if near == far:
            yield Fault(FaultCode.CROSSING_TO_ITSELF, (near,))
        elif frozenset(crossing.ends) in joined:
            yield Fault(FaultCode.DUPLICATE_CROSSING, (near, far))
        joined.add(frozenset(crossing.ends))
        for end in crossing.ends:
            if end not in island.land:
                yield Fault(FaultCode.CROSSING_END_OFF_LAND, (end,), {"terrain": island.terrain[end]})
        if crossing.fall not in island.land and crossing.fall not in island.water:
            yield Fault(FaultCode.BAD_FALL_TERRAIN, (crossing.fall,), {"terrain": island.terrain[crossing.fall]})


def _current_ends(island: Island) -> Iterator[Fault]:
    earlier: set[Cell] = set()
    for number, current in enumerate(island.currents, 1):
        around = [island.terrain[cell] for cell in island.neighbours[current[-1]]]
        if current[-1] not in earlier and len(around) == 6 and Terrain.SEA not in around:
            yield Fault(FaultCode.CURRENT_ENDS_INLAND, (current[-1],), {"number": number})
        earlier.update(current)


def _sea_marks(island: Island) -> Iterator[Fault]:
    for cell in island.sea_marks[:-1]:
        if not _touches_land(island, cell):
            yield Fault(FaultCode.SEA_MARK_FAR_FROM_LAND, (cell,))
    if island.course and _touches_land(island, island.course[-1]):
        yield Fault(FaultCode.LAST_SEA_MARK_BY_LAND, (island.course[-1],))


def _falls(island: Island) -> Iterator[Fault]:
    for crossing in island.crossings:
        fall = crossing.fall
        if fall in island.water and not _touches_land(island, fall):
            yield Fault(FaultCode.FALL_FAR_FROM_LAND, (fall,))
        for end in crossing.ends:
            if fall in island.land and (end == fall or end in island.neighbours[fall]):
                yield Fault(FaultCode.RAVINE_BY_CROSSING_END, (fall,) if end == fall else (fall, end))


def _cut_off_land(island: Island) -> Iterator[Fault]:
    """Connected land can always be reached, since a throw of 1 leads to any neighbour and crossings go both ways."""
    stranded: set[Cell] = set()
    for part in _connected_parts(island, island.land)[1:]:
        stranded.update(part)
        yield Fault(FaultCode.LAND_CUT_OFF, tuple(part))
    for part in _connected_parts(island, island.land - stranded - {island.mortar})[1:]:
        yield Fault(FaultCode.LAND_BEHIND_MORTAR, tuple(part), {"mortar": island.mortar})


def _connected_parts(island: Island, land: frozenset[Cell]) -> list[list[Cell]]:
    """The largest first."""
    left, parts = set(land), []
    for first in island.terrain:
        if first in left:
            left.remove(first)
            part = [first]
            for cell in part:
                for near in (*island.neighbours[cell], *island.crossings_from.get(cell, ())):
                    if near in left:
                        left.remove(near)
                        part.append(near)
            parts.append(part)
    return sorted(parts, key=len, reverse=True)
