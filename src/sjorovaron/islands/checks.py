"""Finds what makes an island unsound: breaks, which the rules cannot be played on, and traps."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from ..engine.cells import Cell
from ..engine.plan import Fault, Terrain

if TYPE_CHECKING:
    from ..engine.island import Island


def breaks(island: Island) -> Iterator[Fault]:
    yield from _arrows(island)
    yield from _launch(island)
    yield from _crossings(island)
    taken: dict[Cell, str] = {}
    for cell, place in _places(island):
        if cell not in island.land:
            yield Fault(f"{place} must be on land, not on {_kind(island, cell)}", cell)
        if cell in taken:
            yield Fault(f"{place} shares its cell with {taken[cell]}", cell)
        taken[cell] = place


def traps(island: Island) -> Iterator[Fault]:
    yield from _mouths(island)
    yield from _sea_marks(island)
    yield from _falls(island)
    for cell, place in _places(island):
        if cell in island.islets:
            yield Fault(f"{place} may not be on an islet", cell)
        if cell in island.crossings_from:
            yield Fault(f"{place} may not be on a crossing's end", cell)
    yield from _cut_off_land(island)


def _places(island: Island) -> list[tuple[Cell, str]]:
    boats = [(cell, f"boat {number}") for number, cell in enumerate(island.boats, 1)]
    sites = [(site.cell, f"site {number}") for number, site in enumerate(island.sites, 1)]
    return [*boats, *sites, (island.jetty, "the jetty"), (island.mortar, "the mortar")]


def _kind(island: Island, cell: Cell) -> str:
    return island.terrain[cell].name.lower()


def _touches_land(island: Island, cell: Cell) -> bool:
    return not island.land.isdisjoint(island.neighbours[cell])


def _arrows(island: Island) -> Iterator[Fault]:
    arrowed: set[Cell] = set()
    for number, current in enumerate(island.currents, 1):
        joins = current[-1] in arrowed
        for cell in current[:-1] if joins else current:
            if cell not in island.water:
                yield Fault(f"current {number} runs over {_kind(island, cell)}", cell)
            elif cell in arrowed:
                yield Fault(f"current {number} gives this water a second arrow", cell)
            arrowed.add(cell)
        for cell, after in pairwise(current):
            if after not in island.neighbours[cell]:
                yield Fault(f"current {number} goes on to {after}, which is not a neighbour", cell)
    for cell in island.terrain:
        if cell in island.water and cell not in arrowed:
            yield Fault("this water has no arrow: it is in no current", cell)


def _launch(island: Island) -> Iterator[Fault]:
    if island.launch not in island.course:
        yield Fault("the launch cell is not in the first current, which is the raft's course", island.launch)
    elif island.launch == island.course[0]:
        yield Fault("the launch cell needs a cell behind it on the raft's course", island.launch)
    elif island.launch in island.sea_marks:
        yield Fault("the launch cell must lie before the sea marks, the last three of the course", island.launch)
    if island.launch not in island.neighbours[island.jetty]:
        yield Fault(f"the launch cell is not next to the jetty at {island.jetty}", island.launch)


def _crossings(island: Island) -> Iterator[Fault]:
    joined: set[frozenset[Cell]] = set()
    for crossing in island.crossings:
        near, far = crossing.ends
        if near == far:
            yield Fault("a crossing must join two different cells", near)
        elif frozenset(crossing.ends) in joined:
            yield Fault(f"two crossings join this cell and {far}", near)
        joined.add(frozenset(crossing.ends))
        for end in crossing.ends:
            if end not in island.land:
                yield Fault(f"a crossing's end must be land, not {_kind(island, end)}", end)
        if crossing.fall not in island.land and crossing.fall not in island.water:
            yield Fault(f"a fall cell must be land or water, not {_kind(island, crossing.fall)}", crossing.fall)


def _mouths(island: Island) -> Iterator[Fault]:
    earlier: set[Cell] = set()
    for number, current in enumerate(island.currents, 1):
        round_it = [island.terrain[cell] for cell in island.neighbours[current[-1]]]
        if current[-1] not in earlier and len(round_it) == 6 and Terrain.SEA not in round_it:
            yield Fault(f"current {number} ends here, neither by the open sea nor in an earlier current", current[-1])
        earlier.update(current)


def _sea_marks(island: Island) -> Iterator[Fault]:
    *first, last = island.sea_marks
    for cell in first:
        if not _touches_land(island, cell):
            yield Fault("the first two sea marks need a land neighbour, to drag for the chest from", cell)
    if _touches_land(island, last):
        yield Fault("the last sea mark may not have a land neighbour", last)


def _falls(island: Island) -> Iterator[Fault]:
    for crossing in island.crossings:
        fall = crossing.fall
        if fall in island.water and not _touches_land(island, fall):
            yield Fault("a fall cell in the water needs a land neighbour, to drag for the chest from", fall)
        for end in crossing.ends:
            if fall in island.land and (end == fall or end in island.neighbours[fall]):
                yield Fault(f"a ravine's floor may not be on or next to its crossing's end at {end}", fall)


def _cut_off_land(island: Island) -> Iterator[Fault]:
    """A throw of one reaches any neighbour, and crossings go both ways: so joined land is land within reach."""
    stranded: set[Cell] = set()
    for region in _regions(island, island.land)[1:]:
        stranded.update(region)
        yield Fault(f"no walk or crossing joins this land to the rest{_listed(region)}", region[0])
    for region in _regions(island, island.land - stranded - {island.mortar})[1:]:
        cause = f"this land is cut off while a pirate waits at the mortar on {island.mortar}{_listed(region)}"
        yield Fault(cause, region[0])


def _regions(island: Island, land: frozenset[Cell]) -> list[list[Cell]]:
    """The parts into which `land` falls, the largest first."""
    left, regions = set(land), []
    for first in island.terrain:
        if first in left:
            left.remove(first)
            region = [first]
            for cell in region:
                for near in (*island.neighbours[cell], *island.crossings_from.get(cell, ())):
                    if near in left:
                        left.remove(near)
                        region.append(near)
            regions.append(region)
    return sorted(regions, key=len, reverse=True)


def _listed(region: list[Cell]) -> str:
    more = f" and {len(region) - 12} more" if len(region) > 12 else ""
    return f" ({' '.join(region[:12])}{more})" if len(region) > 1 else ""
