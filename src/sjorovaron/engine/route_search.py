"""The fast search for routes that use a whole throw.

A six has 11,946 routes on open ground, far too many to walk through at every throw. But their shapes are the
same from every cell. So each shape gets one bit, a set of routes is one integer, and each offset from the start
has the set of shapes that pass it. Taking away a blocked cell is then a single AND.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache, partial
from itertools import pairwise
from operator import itemgetter
from typing import Final, NamedTuple

from .actions import Action
from .cells import DIRECTIONS, Cell, Offset, axial
from .island import Island

Shape = tuple[Offset, ...]
Picker = Callable[[tuple[Cell, ...]], tuple[Cell, ...]]

_action: Final = partial(tuple.__new__, Action)  # from all its fields, in half the time that Action() takes


class _Shapes(NamedTuple):
    by_bit: list[Picker]  # each picks its route out of the cells at the offsets of `passing`
    passing: dict[Offset, int]
    ending: dict[Offset, int]


class _Reachable(NamedTuple):
    """The routes from one cell that the terrain allows."""

    open: int
    cells: tuple[Cell, ...]  # at each offset that a shape passes
    passing: dict[Cell, int]  # for each cell within reach, the shapes that enter it
    stops: list[tuple[Cell, int, Action]]  # each with the shapes that end there, and the straightest of them
    straightest: list[Action]  # the result whenever nobody is near


def routes(
    island: Island,
    start: Cell,
    steps: int,
    blocked: Iterable[Cell] = (),
    no_stop: Collection[Cell] = (),
    loot: Iterable[Iterable[Cell]] = (),
) -> list[Action]:
    """One `go` for each cell to stop on and each combination of loot that can be taken on the way there."""
    reachable = _reachable(island, start, steps)
    in_the_way = reachable.passing.keys() & blocked
    outcomes = [reachable.open ^ _passing(reachable, in_the_way) if in_the_way else reachable.open]
    for cells in loot:
        if taking := _passing(reachable, cells):
            outcomes = [part for whole in outcomes for part in (whole & taking, whole & ~taking) if part]
    only_one = len(outcomes) == 1
    if only_one and not in_the_way and not (no_stop and _passing(reachable, no_stop)):
        return reachable.straightest.copy()

    found, by_bit = [], _shapes(steps).by_bit
    for cell, ending, best in reachable.stops:
        if cell in no_stop:
            continue
        if only_one and in_the_way.isdisjoint(best.cells):
            found.append(best)
            continue
        for outcome in outcomes:
            if left := outcome & ending:
                found.append(_go(reachable.cells, by_bit[left.bit_length() - 1]))
    return found


def _passing(reachable: _Reachable, cells: Iterable[Cell]) -> int:
    found = 0
    for cell in cells:
        if cell in reachable.passing:
            found |= reachable.passing[cell]
    return found & reachable.open


@lru_cache(maxsize=4096)  # all of Kidd's island; a larger one must not fill the memory
def _reachable(island: Island, start: Cell, steps: int) -> _Reachable:
    shapes, (q, r) = _shapes(steps), axial(start)
    cells = tuple([island.cell_at.get((q + dq, r + dr), "") for dq, dr in shapes.passing])
    shut, passing = 0, {}
    for cell, entering in zip(cells, shapes.passing.values(), strict=True):
        if cell in island.mainland:
            passing[cell] = entering
        else:
            shut |= entering
    open_ = ((1 << len(shapes.by_bit)) - 1) ^ shut
    stops = []
    for ending in shapes.ending.values():
        if left := open_ & ending:
            best = _go(cells, shapes.by_bit[left.bit_length() - 1])
            stops.append((best.cells[-1], ending, best))
    return _Reachable(open_, cells, passing, stops, [best for _, _, best in stops])


def _go(cells: tuple[Cell, ...], pick: Picker) -> Action:
    return _action(("go", None, pick(cells)))


def _picker(places: list[int]) -> Picker:
    # Given one index, itemgetter would return no tuple.
    return itemgetter(*places) if len(places) > 1 else itemgetter(slice(places[0], places[0] + 1))


@cache
def _shapes(steps: int) -> _Shapes:
    paths: list[Shape] = [((0, 0),)]
    for _ in range(steps):  # W2: no cell twice, nor the start again
        paths = [
            (*path, step)
            for path in paths
            for dq, dr in DIRECTIONS
            if (step := (path[-1][0] + dq, path[-1][1] + dr)) not in path
        ]
    # The highest bit is the cheapest to find, so it goes to the route that a person would pick.
    paths.sort(key=lambda path: (path[-1], -_winding(path)))
    passing: dict[Offset, int] = defaultdict(int)
    ending: dict[Offset, int] = defaultdict(int)
    for bit, path in enumerate(paths):
        ending[path[-1]] |= 1 << bit
        for offset in path[1:]:
            passing[offset] |= 1 << bit
    place = {offset: index for index, offset in enumerate(passing)}
    return _Shapes([_picker([place[offset] for offset in path[1:]]) for path in paths], dict(passing), dict(ending))


def _winding(path: Shape) -> int:
    headings = [DIRECTIONS.index((b[0] - a[0], b[1] - a[1])) for a, b in pairwise(path)]
    return sum(min((a - b) % 6, (b - a) % 6) ** 2 for a, b in pairwise(headings))
