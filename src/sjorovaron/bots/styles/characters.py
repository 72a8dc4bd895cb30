"""The six styles."""

from functools import cached_property

from ...engine.analysis import Pirate, targets_by_cell
from ...engine.cells import Cell, distance
from ..heuristic.currents import water_beside
from ..heuristic.gunfight import firing_cells
from ..odds import ramp
from .grudge import last_to_fire_at
from .style import Style

# From near to far, in cells.
ARMS_LENGTH = (1, 4)
PISTOL_SHOT = (2, 6)
ON_HIS_HEELS = (1, 12)


class Avenger(Style):
    """He goes after whoever last fired at him."""

    MATE_LEEWAY, MATE_WARINESS, MATE_DETOUR = 45, 1.5, 6
    DECKHAND_LEEWAY, DECKHAND_MISCOUNT, DECKHAND_DETOUR = 6, 1.3, 20
    CAPTAIN_LEEWAY = 0.025

    @cached_property
    def foe(self) -> Pirate | None:
        """While he can be shot."""
        foe = last_to_fire_at(self.state, self.me, self.history)
        return foe if foe and foe.at and foe.wounded is None else None

    @cached_property
    def _in_line(self) -> set[Cell]:
        return firing_cells(self.state, self.me, self.foe) if self.foe and not self.state.shot_spent else set()

    def stop(self, cell: Cell) -> float:
        if not self.foe:
            return 0
        return 1 if cell in self._in_line else ramp(distance(cell, self.foe.at), *ON_HIS_HEELS) / 2

    def target(self, rival: Pirate) -> float:
        return float(rival is self.foe) if self.foe else 0.5

    def lure(self) -> Cell | None:
        return self.foe.at if self.foe and self.in_battle else None


class Dandy(Style):
    """He keeps his distance, and fires from afar."""

    MATE_LEEWAY, MATE_WARINESS = 32, 1.3
    DECKHAND_LEEWAY, DECKHAND_MISCOUNT = 6, 0.4

    @cached_property
    def _targets(self) -> dict[Cell, list[int]]:
        return targets_by_cell(self.state)

    def stop(self, cell: Cell) -> float:
        aloof = min((_far(cell, rival) for rival in self.standing_rivals), default=1)
        long_shot = max((_far(cell, self.state.pirates[seat]) for seat in self._targets.get(cell, ())), default=0)
        return (aloof + long_shot) / 2

    def target(self, rival: Pirate) -> float:
        return max(_far(self.me.at, rival), 0.25)


class Gunslinger(Style):
    """He goes out of his way for any shot, at anybody."""

    MATE_LEEWAY, MATE_WARINESS, MATE_DETOUR = 28, 1.3, 0
    DECKHAND_LEEWAY, DECKHAND_MISCOUNT, DECKHAND_DETOUR = 4, 2.35, 4

    @cached_property
    def _in_line(self) -> set[Cell]:
        return set().union(*(firing_cells(self.state, self.me, rival) for rival in self.standing_rivals))

    def stop(self, cell: Cell) -> float:
        return cell in self._in_line and not self.state.shot_spent

    def target(self, rival: Pirate) -> float:
        return 1

    def lure(self) -> Cell | None:
        """The nearest rival, where others would wait for him to come."""
        cells = [rival.at for rival in self.standing_rivals if self.in_battle]
        return min(cells, key=lambda cell: distance(cell, self.me.at), default=None)


class Rafter(Style):
    """He keeps to the river's banks, and takes the chest to the raft rather than to a boat."""

    MATE_LEEWAY, MATE_WARINESS, MATE_DETOUR = 14, 1.7, 12
    DECKHAND_LEEWAY, DECKHAND_MISCOUNT, DECKHAND_DETOUR = 5, 0.6, 15

    def stop(self, cell: Cell) -> float:
        return bool(water_beside(self.state.island, cell))

    def lure(self) -> Cell | None:
        state = self.state
        return state.island.jetty if state.carrier == self.me.seat and state.raft == "moored" else None


class Brawler(Style):
    """He walks right up to his rivals, and pushes the wounded into the water."""

    MATE_LEEWAY, MATE_WARINESS = 20, 1.1
    DECKHAND_LEEWAY, DECKHAND_MISCOUNT = 6, 1.35

    def stop(self, cell: Cell) -> float:
        rivals = self.state.rivals(self.me)
        if any(rival.at == cell for rival in rivals):  # only a wounded one can lie there
            return 1 if water_beside(self.state.island, cell) else 0.5
        return max((self._near(cell, rival) for rival in self.standing_rivals), default=0)

    def target(self, rival: Pirate) -> float:
        return self._near(self.me.at, rival)

    @staticmethod
    def _near(cell: Cell, rival: Pirate) -> float:
        return ramp(distance(cell, rival.at), *ARMS_LENGTH)


class Sneak(Style):
    """He creeps along the jungle and the rocks, out of everybody's sight."""

    MATE_LEEWAY, MATE_WARINESS = 16, 1.0
    DECKHAND_LEEWAY, DECKHAND_MISCOUNT = 5, 0.75

    @cached_property
    def _in_sight(self) -> set[Cell]:
        awake = [rival for rival in self.state.rivals(self.me) if not rival.wounded]
        return set().union(*(firing_cells(self.state, self.me, rival) for rival in awake))

    def stop(self, cell: Cell) -> float:
        if cell in self._in_sight:
            return 0
        island = self.state.island
        return 0.3 if island.obstacles.isdisjoint(island.neighbours[cell]) else 1


def _far(cell: Cell, rival: Pirate) -> float:
    return 1 - ramp(distance(cell, rival.at), *PISTOL_SHOT)
