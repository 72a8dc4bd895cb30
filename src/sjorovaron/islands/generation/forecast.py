"""Foretells from distances alone how games on an island will go. Its numbers are fitted to games of four mates."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.cells import Cell
from .sketch import LAND, Sketch
from .walking import Walking

PLAYERS = 4
LAG = 18  # steps that the chasers are behind when the chest comes up
LOWER_RIVER = 14  # cells; whoever is pushed in there is likely to be lost at sea


class Chase(NamedTuple):
    """One way in which the flight from a site can go, and in which a chaser gives up running and mans the mortar."""

    odds: float
    chaser: Cell
    time: int
    """In steps, until the chest is gone."""


class Forecast:
    """For a sketch whose land, crossings and jetty no longer change."""

    def __init__(self, sketch: Sketch) -> None:
        course = sketch.currents[0]
        self.walking, self.carrying = Walking(sketch), Walking(sketch, with_chest=True)
        self.voyage = len(course) - course.index(sketch.launch)
        self.to_jetty = self.carrying.steps_to(sketch.jetty)
        self._walk_to_jetty = self.walking.steps_to(sketch.jetty)
        self._to_sea_marks, self.to_lower_river = (
            self.walking.steps_to(*(bank for cell in course[-last:] for bank in sketch.beside(cell, LAND)))
            for last in (3, LOWER_RIVER)
        )

    def picked(self, boats: Sequence[Cell], sites: Sequence[Cell]) -> list[Cell]:
        """The boats that will be in the game: those nearest the sites."""
        return sorted(boats, key=lambda boat: sum(map(self.walking.steps_to(boat).__getitem__, sites)))[:PLAYERS]

    def hub(self, boats: Sequence[Cell]) -> Cell:
        """Where pirates from these boats meet and fight."""
        maps = [self.walking.steps_to(boat) for boat in boats]
        return min(self.to_jetty, key=lambda cell: sum([steps[cell] * steps[cell] for steps in maps]))

    def nearest_boat(self, site: Cell, boats: Sequence[Cell]) -> tuple[int, Cell]:
        return min([(self.carrying.steps_to(boat)[site], boat) for boat in boats])

    def raft_odds(self, site: Cell, boats: Sequence[Cell]) -> float:
        lead = self.nearest_boat(site, boats)[0] - self.to_jetty[site] - self.voyage
        return 0.2 * ramp(lead, -18, -5) + 0.77 * ramp(lead, -4, 3)

    def chases(self, site: Cell, boats: Sequence[Cell]) -> list[Chase]:
        """A chaser comes from each boat. The mortar is for one who is too late to use a pistol."""
        (to_boat, boat), to_jetty = self.nearest_boat(site, boats), self.to_jetty[site]
        by_raft, to_sea, chases = self.raft_odds(site, boats), to_jetty + self.voyage, []
        for origin in boats:
            chaser = self.walking.towards(origin, site, LAG)
            late = ramp(self.walking.steps_to(boat)[chaser] - to_boat, -5, 15)
            chases.append(Chase(0.95 * (1 - by_raft) * late / len(boats), chaser, to_boat))
            late = ramp(
                min(self._to_sea_marks[chaser] - to_sea + 3, self._walk_to_jetty[chaser] - to_jetty + 7), -5, 15
            )
            chases.append(Chase(0.5 * by_raft * late / len(boats), chaser, to_sea - 5))
        return chases

    def mortar_odds(self, mortar: Cell, chases: Sequence[Chase]) -> float:
        steps, odds = self.walking.steps_to(mortar), 0.0
        for chase in chases:
            odds += chase.odds * ramp(chase.time - steps[chase.chaser], -10, 15)
        return odds


def ramp(value: float, low: float, high: float) -> float:
    """From 0 at `low` to 1 at `high`."""
    return 0 if value <= low else 1 if value >= high else (value - low) / (high - low)
