"""Places the boats, the sites and the mortar so that the raft and the mortar come into play."""

from typing import NamedTuple

from ...engine.cells import Cell
from ...engine.island_plan import BOATS, SITES, Site
from .draws import Draws, NoRoomError
from .forecast import Forecast, ramp
from .sketch import LAKE, LAND, SEA, WATER, Sketch

RAFT_SITES = 3
MORTAR_SPOTS = 10  # that are compared
SHORTEST_FLIGHT = 8  # steps from a site to a boat, so that the chest can change hands


class Placing(NamedTuple):
    merit: float
    boats: list[Cell]
    sites: list[Cell]
    mortar: Cell


def add_places(sketch: Sketch, draws: Draws, tries: int) -> float:
    """Adds what is missing in several ways, and keeps the best. Returns its merit."""
    placer = _Placer(sketch, draws)
    best = max((placer.try_once() for _ in range(tries)), key=lambda placing: placing.merit)
    sketch.boats, sketch.mortar = best.boats, best.mortar
    sketch.sites += [Site(cell, {}) for cell in best.sites[len(sketch.sites) :]]
    return best.merit


class _Placer:
    def __init__(self, sketch: Sketch, draws: Draws) -> None:
        self.sketch, self.draws, self.forecast = sketch, draws, Forecast(sketch)
        vacant = sketch.vacant()
        if len(vacant) + len(sketch.places()) < BOATS + SITES + 2:
            raise NoRoomError
        self.spacing = 3 + min(len(vacant) // 110, 4)
        self.for_boat = {cell: _as_a_beach(sketch, cell) for cell in vacant}
        self.for_site = {cell: _as_a_hiding_place(sketch, cell) for cell in vacant}
        self.for_mortar = {cell: _as_a_gun_post(sketch, cell) for cell in vacant}
        self.room: dict[Cell, int] = {}
        """For each cell that is still vacant, how far it is to the nearest place, up to `spacing`."""

    def try_once(self) -> Placing:
        self.room = dict.fromkeys(self.for_boat, self.spacing)
        for cell in self.sketch.places():
            self._take(cell)
        boats = self._boats()
        sites = self._sites(boats)
        forecast, picked = self.forecast, self.forecast.picked(boats, sites)
        hub = forecast.hub(picked)
        chases = [chase for site in sites for chase in forecast.chases(site, picked)]
        mortar = self.sketch.mortar or max(
            self._gun_posts(hub), key=lambda cell: forecast.mortar_odds(cell, chases) + self._fit_for_mortar(cell) / 100
        )
        merit = min(forecast.mortar_odds(mortar, chases) / SITES, 0.3) - self._drawbacks(sites, picked, hub)
        return Placing(merit, boats, sites, mortar)

    def _drawbacks(self, sites: list[Cell], picked: list[Cell], hub: Cell) -> float:
        """Too few or too many games on the raft, short flights, long walks, and fights by the lower river."""
        forecast, rafted, short = self.forecast, 0.0, 0
        for site in sites:
            rafted += forecast.raft_odds(site, picked) / SITES
            flight = min(forecast.nearest_boat(site, picked)[0], forecast.to_jetty[site] + forecast.voyage)
            short += flight < SHORTEST_FLIGHT - 2
        walk = sum(forecast.walking.steps_to(hub)[cell] for cell in (*sites, *picked)) / (SITES + len(picked))
        return (
            1.5 * max(0.24 - rafted, rafted - 0.38, 0)
            + 0.01 * short
            + 0.006 * max(0, walk - 3 * self.spacing)
            - 0.05 * ramp(forecast.to_lower_river[hub], 0, 3 * self.spacing)
        )

    def _take(self, cell: Cell) -> Cell:
        self.room.pop(cell, None)
        for near, steps in self.sketch.spread([cell], most=self.spacing).items():
            if self.room.get(near, 0) > steps:
                self.room[near] = steps
        return cell

    def _crowding(self, cell: Cell) -> int:
        return (30, 30, 8)[self.room[cell]] if self.room[cell] < 3 else 0

    def _boats(self) -> list[Cell]:
        """On beaches, and far enough from the jetty to leave the raft a part of the island."""
        boats, to_jetty = list(self.sketch.boats), self.forecast.to_jetty
        far = self.forecast.voyage + self.draws.whole(0, 3 * self.spacing)
        from_sites = self.forecast.walking.steps_to(*(site.cell for site in self.sketch.sites))
        worth = {
            cell: beach
            + min(to_jetty[cell] - far, 0)
            + min(from_sites[cell], SHORTEST_FLIGHT)
            + self.draws.between(0, 4)
            for cell, beach in self.for_boat.items()
        }
        while len(boats) < BOATS:
            best = max(self.room, key=lambda cell: worth[cell] + self.room[cell] / 2 - self._crowding(cell) / 2)
            boats.append(self._take(best))
        return boats

    def _sites(self, boats: list[Cell]) -> list[Cell]:
        """First those from which the raft is the quickest way out."""
        sites, forecast = [site.cell for site in self.sketch.sites], self.forecast
        to_boat = forecast.carrying.steps_to(*boats)
        lead = {cell: to_boat[cell] - forecast.to_jetty[cell] - forecast.voyage for cell in forecast.to_jetty}
        flight = self.draws.whole(SHORTEST_FLIGHT, SHORTEST_FLIGHT + self.spacing)
        worth = {cell: self.for_site[cell] + self.draws.between(0, 2.5) for cell in self.room}
        for_raft = {cell: worth[cell] + min(lead[cell] - 2, 0) for cell in worth}
        for_boat = {
            cell: worth[cell] - max(lead[cell] + 8, 0) / 2 + min(to_boat[cell] - flight, (flight - to_boat[cell]) / 4)
            for cell in worth
        }
        while len(sites) < SITES:
            wanted = for_raft if len(sites) < RAFT_SITES else for_boat
            _, best = max((wanted[cell] + 1.5 * room - self._crowding(cell), cell) for cell, room in self.room.items())
            sites.append(self._take(best))
        return sites

    def _gun_posts(self, hub: Cell) -> list[Cell]:
        """Near the fighting, where those who are left behind will be."""
        steps = self.forecast.walking.steps_to(hub)
        cost = {cell: steps[cell] / 2 - self._fit_for_mortar(cell) + self.draws.between(0, 5) for cell in self.room}
        return sorted(cost, key=cost.__getitem__)[:MORTAR_SPOTS]

    def _fit_for_mortar(self, cell: Cell) -> float:
        return self.for_mortar[cell] - self._crowding(cell) / 2


def _as_a_beach(sketch: Sketch, cell: Cell) -> float:
    sea = sketch.beside(cell, SEA)
    open_water = any(len(sketch.beside(near, SEA)) >= 3 for near in sea)
    cramped = bool(sketch.beside(cell, WATER)) + sketch.is_bottleneck(cell) + (len(sketch.beside(cell, LAND)) < 2)
    return 25 * bool(sea) + 5 * (len(sea) > 1) + 5 * open_water - 5 * cramped


def _as_a_hiding_place(sketch: Sketch, cell: Cell) -> float:
    """Treasure lies in nooks: in a glade, under a cliff, on a point or by the lake."""
    land = len(sketch.beside(cell, LAND))
    return (0, 1, 3, 2.5, 1.5, 1, -3)[land] + 2 * bool(sketch.beside(cell, LAKE)) - 3 * sketch.is_bottleneck(cell)


def _as_a_gun_post(sketch: Sketch, cell: Cell) -> float:
    """A gunner stays put, and must not be in everybody's way."""
    return min(len(sketch.beside(cell, LAND)), 4) - 200 * sketch.is_bottleneck(cell)
