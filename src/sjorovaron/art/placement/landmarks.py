"""Where each site's landmark stands: beside the cell, so that a pirate has room on it."""

import math
from functools import partial
from typing import NamedTuple

from ...engine import Island
from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from ..grid import RADIUS, Point, between, cell_under, centre, marked_cells, shifted, step
from .vessels import boats

LANDMARKS = (
    "anchor", "cave", "crab", "driftwood", "eagle", "gallows", "gull", "lookout", "monkey",
    "palms", "parrot", "pillar", "pitfall", "reeds", "skull", "snake", "turtle", "wreck",
)  # fmt: skip


class Landmark(NamedTuple):
    name: str
    foot: Point
    scale: float

    @property
    def middle(self) -> Point:
        return shifted(self.foot, 0, -21 * self.scale)


def landmarks(island: Island) -> dict[Cell, Landmark]:
    """Each stands on jungle, rock or shore next to its site; failing that, smaller, on a corner of its cell."""
    placed: dict[Cell, Landmark] = {}
    taken = {cell_under(island, mooring[:2]) for mooring in boats(island).values()}
    for site in island.sites:
        if (name := site.decoration.get("landmark")) not in LANDMARKS:
            continue
        here = centre(site.cell)
        free = [near for near in island.neighbours[site.cell] if near not in taken]
        hosts = [near for near in free if near in island.obstacles or island.terrain[near] is Terrain.SEA]
        if hosts:
            # Next to another landmark, the two would look like one.
            apart = [host for host in hosts if taken.isdisjoint(island.neighbours[host])]
            host = min(apart or hosts, key=partial(_host_cost, island))
            taken.add(host)
            share = 0.92 if host in island.obstacles else 0.75
            placed[site.cell] = Landmark(name, shifted(between(here, centre(host), share), 0, 20), 1.1)
        else:
            corner = _emptiest_corner(island, site.cell, [other.middle for other in placed.values()])
            placed[site.cell] = Landmark(name, shifted(corner, 0, 10), 0.85)
    return placed


def _host_cost(island: Island, host: Cell) -> tuple[bool, bool, float]:
    """Best is dry ground, with no water behind it to lean over, and to the north of the site."""
    behind = [near for near in island.neighbours[host] if centre(near)[1] < centre(host)[1]]
    return host not in island.obstacles, not island.water.isdisjoint(behind), centre(host)[1]


def _emptiest_corner(island: Island, cell: Cell, landmarks: list[Point]) -> Point:
    """Of the two upper side corners, where a landmark and a pirate on the cell do not hide each other."""
    marked = [*marked_cells(island), *(crossing.fall for crossing in island.crossings)]
    others = [*landmarks, *(centre(other) for other in marked if other != cell)]
    corners = (step(centre(cell), angle, RADIUS + 1) for angle in (-30, -150))
    return max(corners, key=lambda corner: min(math.dist(corner, other) for other in others))
