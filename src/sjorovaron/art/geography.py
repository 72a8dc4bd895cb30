"""The outlines of an island's parts, worked out once for all who paint them."""

from sjorovaron.engine import Island
from sjorovaron.engine.cells import Cell
from sjorovaron.engine.plan import Terrain

from .shapes import grown, region, rough, rounded


class Geography:
    def __init__(self, island: Island) -> None:
        self.island = island
        self.jungle = region(self.cells(Terrain.JUNGLE))
        self.rock = region(self.cells(Terrain.ROCK))
        self.chasm = region(self.cells(Terrain.CHASM))
        self.lake = rough(rounded(grown(region(self.cells(Terrain.LAKE)), -1), 12), 1)
        self.water = rough(rounded(grown(region(self.cells(Terrain.WATER, Terrain.LAKE)), -1), 12), 1)

        offshore = self._offshore()
        ashore = region(
            cell for cell, kind in island.terrain.items() if kind is not Terrain.SEA and cell not in offshore
        )
        beach = rounded(grown(ashore, 10), 14) - grown(region(sorted(offshore)), -3)
        self.shore = rough(rounded(beach, 7), 2)
        """All that lies within the surf, rivers too."""

    def cells(self, *kinds: Terrain) -> list[Cell]:
        return [cell for cell, kind in self.island.terrain.items() if kind in kinds]

    def _offshore(self) -> set[Cell]:
        """The water cells that are currents in the sea, and not rivers between banks."""
        island = self.island

        def sides_to_sea(cell: Cell) -> int:
            return 6 - sum(island.terrain[near] is not Terrain.SEA for near in island.neighbours[cell])

        return {cell for cell in self.cells(Terrain.WATER) if sides_to_sea(cell) >= 1}
