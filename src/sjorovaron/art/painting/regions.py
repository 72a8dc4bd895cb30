"""The shapes of an island's shore, water, jungle, rock and chasms, worked out once for all layers."""

from shapely import union_all

from ...engine import Island
from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from ..grid import centre, flow_angle, step
from .shapes import Shape, band, grown, region, rough, rounded


class Regions:
    def __init__(self, island: Island) -> None:
        self.island = island
        self.jungle = region(self.cells(Terrain.JUNGLE))
        self.rock = region(self.cells(Terrain.ROCK))
        self.chasm = region(self.cells(Terrain.CHASM))
        self.lake = rough(rounded(grown(region(self.cells(Terrain.LAKE)), -1), 12), 1)
        self.water = rough(rounded(grown(region(self.cells(Terrain.WATER, Terrain.LAKE)), -1), 12), 1)

        offshore = self._offshore()
        ashore = [cell for cell, kind in island.terrain.items() if kind is not Terrain.SEA and cell not in offshore]
        kept_open = grown(region([*sorted(offshore), *self._inlets()]), -3)
        beach = rounded(grown(region(ashore), 10), 14) - kept_open - self._mouths()
        self.shore = rough(rounded(beach, 7), 2)
        """Everything inside the surf, rivers included."""

    def cells(self, *kinds: Terrain) -> list[Cell]:
        return [cell for cell, kind in self.island.terrain.items() if kind in kinds]

    def _offshore(self) -> set[Cell]:
        """The water cells that are currents in the sea, and not rivers between banks."""
        sea, neighbours = set(self.cells(Terrain.SEA)), self.island.neighbours
        return {cell for cell in self.cells(Terrain.WATER) if len(neighbours[cell]) < 6 or sea & set(neighbours[cell])}

    def _inlets(self) -> list[Cell]:
        """Sea cells so hemmed in that a beach of the usual width would make them look like land."""
        sea = self.cells(Terrain.SEA)
        terrain, neighbours = self.island.terrain, self.island.neighbours
        return [cell for cell in sea if sum(terrain[near] is not Terrain.SEA for near in neighbours[cell]) >= 4]

    def _mouths(self) -> Shape:
        """A channel out to sea from each current's last cell, so that the beach does not close in front of it."""
        ends = [current[-1] for current in self.island.currents if current[-1] not in self.island.downstream]
        return union_all([band([centre(end), step(centre(end), flow_angle(self.island, end), 50)], 40) for end in ends])
