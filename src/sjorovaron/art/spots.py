"""Where the boats, the raft and the landmarks lie: beside their cells, so that a pirate has room to stand."""

import math
from functools import partial
from typing import NamedTuple

from sjorovaron.engine import Island
from sjorovaron.engine.cells import Cell
from sjorovaron.engine.plan import Terrain

from . import decoration
from .grid import RADIUS, Point, bearing, between, cell_under, centre, intrusion, shifted, step

_BOAT_OFFSET = 43
_RAFT_OFFSET = 28
_BAD_BERTH = {
    Terrain.SEA: 0,
    Terrain.WATER: 3,
    Terrain.LAKE: 4,
    Terrain.LAND: 12,
    Terrain.JUNGLE: 16,
    Terrain.ROCK: 20,
    Terrain.CHASM: 30,
}


class Berth(NamedTuple):
    x: float
    y: float
    angle: float


class Landmark(NamedTuple):
    name: str
    foot: Point
    scale: float

    @property
    def middle(self) -> Point:
        return shifted(self.foot, 0, -21 * self.scale)


def places(island: Island) -> list[Cell]:
    """The cells whose marks nothing may cover."""
    sites = [site.cell for site in island.sites]
    return [*sites, *island.boats, island.mortar, island.jetty, *island.crossings_from, *island.sea_marks]


def boats(island: Island) -> dict[Cell, Berth]:
    marked = set(places(island))
    berths: dict[Cell, Berth] = {}

    def awkwardness(cell: Cell, outward: int) -> float:
        """What the boat would lie on and be hemmed in by, felt for at points in a fan."""
        total = 0.0
        for along, aside in ((34, 0), (48, -14), (48, 14), (64, 0), (70, -25), (70, 25), (60, -45), (60, 45)):
            point = step(centre(cell), outward + aside, along)
            under = cell_under(island, point)
            if under is not None:
                total += _BAD_BERTH[island.terrain[under]] + 20 * (under in marked)
        middle = step(centre(cell), outward, _BOAT_OFFSET + 8)
        crowded = any(math.dist(middle, other[:2]) < 40 for other in berths.values())
        return total + intrusion(island, middle) / 2 + 100 * crowded

    for cell in island.boats:
        _, outward = min((awkwardness(cell, angle), angle) for angle in range(0, 360, 15))
        berths[cell] = Berth(*step(centre(cell), outward, _BOAT_OFFSET), (outward + 180) % 360)
    return berths


def raft(island: Island) -> Berth:
    """Its long side is to the jetty, and it is never upside down."""
    outward = bearing(centre(island.jetty), centre(island.launch))
    return Berth(*step(centre(island.jetty), outward, _RAFT_OFFSET), round(outward) % 180 - 90)


def landmarks(island: Island) -> dict[Cell, Landmark]:
    """Each stands on jungle, rock or shore next to its site; failing that, smaller, on a corner of its cell."""
    marks: dict[Cell, Landmark] = {}
    taken = {cell_under(island, berth[:2]) for berth in boats(island).values()}
    for site in island.sites:
        if (name := decoration.landmark(site)) is None:
            continue
        here = centre(site.cell)
        free = [near for near in island.neighbours[site.cell] if near not in taken]
        hosts = [near for near in free if near in island.obstacles or island.terrain[near] is Terrain.SEA]
        if hosts:
            # Next to another landmark, the two would look like one.
            apart = [host for host in hosts if taken.isdisjoint(island.neighbours[host])]
            host = min(apart or hosts, key=partial(_unfitness, island))
            taken.add(host)
            share = 0.92 if host in island.obstacles else 0.75
            marks[site.cell] = Landmark(name, shifted(between(here, centre(host), share), 0, 20), 1.1)
        else:
            corner = _quietest_corner(island, site.cell, [mark.middle for mark in marks.values()])
            marks[site.cell] = Landmark(name, shifted(corner, 0, 10), 0.85)
    return marks


def _unfitness(island: Island, host: Cell) -> tuple[bool, bool, float]:
    """Best is dry ground, with no water behind it to lean over, and to the north of the site."""
    behind = [near for near in island.neighbours[host] if centre(near)[1] < centre(host)[1]]
    return host not in island.obstacles, not island.water.isdisjoint(behind), centre(host)[1]


def _quietest_corner(island: Island, cell: Cell, landmarks: list[Point]) -> Point:
    """Of the two where a pirate on the cell neither hides it nor stands behind it."""
    marked = [*places(island), *(crossing.fall for crossing in island.crossings)]
    others = [*landmarks, *(centre(other) for other in marked if other != cell)]
    sides = (step(centre(cell), angle, RADIUS + 1) for angle in (-30, -150))
    return max(sides, key=lambda corner: min(math.dist(corner, other) for other in others))
