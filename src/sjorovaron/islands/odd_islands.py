"""Odd but sound islands, for tests and for training the bots: `random_island(seed)`. Players get those of generation/.

They differ in size, in how thick the jungle is, and in whether they have a lake, side currents, islets, a current
along the shore, ravines and crossings. The same seed always gives the same island.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal, TypeVar

from ..engine import Island, IslandError
from ..engine.cells import DIRECTIONS, Cell, Offset, cell_name
from ..engine.island_plan import BOATS, SITES, Crossing, Plan, Site
from .file_format import write_data

SEA_MARGIN = 3  # cells of open sea round the land, for the river to run out in

Item = TypeVar("Item")


@cache
def random_island(seed: int, size: tuple[int, int] | None = None) -> Island:
    """`size` is in columns and rows. Tries until an island passes the checks."""
    rng = Random(f"odd island {seed}")
    while True:
        try:
            island = Island.from_dict(write_data(_Attempt(rng, size).plan(f"Odd island {seed}")))
            island.check()
        except (IslandError, _NoRoomError):
            continue
        return island


class _NoRoomError(Exception):
    """This attempt has no room for something that it needs."""


def _step(spot: Offset, heading: int, steps: int = 1) -> Offset:
    dq, dr = DIRECTIONS[heading % 6]
    return spot[0] + dq * steps, spot[1] + dr * steps


def _cell(spot: Offset) -> Cell:
    return cell_name(spot[0] + spot[1] // 2, spot[1])


class _Attempt:
    """One try at an island. A spot is a cell in axial coordinates, and a sign is a terrain character of the file."""

    def __init__(self, rng: Random, size: tuple[int, int] | None) -> None:
        self.rng = rng
        self.columns, self.rows = size or rng.choice([(14, 13), (17, 15), (21, 17), (32, 12), (13, 24), (30, 24)])
        self.terrain: dict[Offset, str] = {}
        self.currents: list[list[Offset]] = []
        self.crossings: list[tuple[Literal["jump", "ford"], Offset, Offset, Offset]] = []  # the ends, then the fall
        self.add_land()
        self.add_river()
        waters = (self.add_lake, self.add_side_current, self.add_side_current, self.add_shore_current)
        for add_feature in (*waters, self.add_ravine, self.add_ravine):
            if rng.random() < 0.6:
                add_feature()
        self.add_obstacles(rng.choice([0, 0.1, 0.2, 0.35]))
        if rng.random() < 0.8:
            self.add_crossings()
        self.turn_cut_off_land_to_rock()

    def all_of(self, signs: str) -> list[Offset]:
        return [spot for spot, sign in self.terrain.items() if sign in signs]

    def neighbours(self, spot: Offset, signs: str) -> list[Offset]:
        return [near for heading in range(6) if self.terrain.get(near := _step(spot, heading), "?") in signs]

    def pick(self, items: Sequence[Item]) -> Item:
        if not items:
            raise _NoRoomError
        return self.rng.choice(items)

    def add_current(self, spots: list[Offset], sign: str = "=", joins: Offset | None = None) -> None:
        self.terrain.update(dict.fromkeys(spots, sign))
        self.currents.append([*spots, joins] if joins else spots)

    def add_land(self) -> None:
        for row in range(self.rows):
            for column in range(self.columns):
                x = (column - (self.columns - 1) / 2) / (self.columns / 2 - SEA_MARGIN)
                y = (row - (self.rows - 1) / 2) / (self.rows / 2 - SEA_MARGIN)
                self.terrain[column - row // 2, row] = "." if x**4 + y**4 < self.rng.uniform(0.7, 1.1) else "~"

    def add_river(self) -> None:
        course, heading = [self.pick(self.all_of("."))], self.rng.randrange(6)
        self.terrain[course[0]] = "="
        while self.neighbours(course[-1], "."):
            course.append(_step(course[-1], heading + self.rng.choice([-1, 0, 0, 1])))
            if course[-1] not in self.terrain:
                raise _NoRoomError
            self.terrain[course[-1]] = "="
        if len(course) < 7:
            raise _NoRoomError
        self.currents.append(course)

    def add_lake(self) -> None:
        source = self.currents[0][0]
        for spot in self.neighbours(source, ".")[:3]:
            self.add_current([spot], "o", joins=source)

    def add_side_current(self) -> None:
        """Runs round a cell of the bank, which becomes an islet."""
        islet = self.pick([bank for spot in self.currents[0][:-4] for bank in self.neighbours(spot, ".")])
        while shore := [spot for spot in self.neighbours(islet, ".") if self.neighbours(spot, "=o")]:
            self.add_current([shore[0]], joins=self.neighbours(shore[0], "=o")[0])

    def add_shore_current(self) -> None:
        current: list[Offset] = []
        ahead = coast = [spot for spot in self.all_of("~") if self.neighbours(spot, ".")]
        while ahead and len(current) < 6:
            current.append(self.rng.choice(ahead))
            ahead = [spot for spot in self.neighbours(current[-1], "~") if spot in coast and spot not in current]
        self.add_current(current)

    def add_ravine(self) -> None:
        """A chasm, with its floor at one end."""
        floor, heading = self.pick(self.all_of(".")), self.rng.randrange(6)
        chasm = [_step(floor, heading, steps) for steps in (1, 2, 3)]
        ends = _step(chasm[-1], heading + 1), _step(chasm[-1], heading - 2)
        if all(self.terrain.get(spot) == "." for spot in (*chasm, *ends)):
            self.terrain.update(dict.fromkeys(chasm, ":"))
            self.crossings.append(("jump", *ends, floor))

    def add_obstacles(self, share: float) -> None:
        spared = {spot for _, *spots in self.crossings for spot in spots}
        spared.update(bank for mark in self.currents[0][-3:] for bank in self.neighbours(mark, "."))
        for spot in self.all_of("."):
            if spot not in spared and self.rng.random() < share:
                self.terrain[spot] = self.rng.choice("##^")

    def add_crossings(self) -> None:
        for fall in self.all_of("=o"):
            for heading in range(3):
                ends = _step(fall, heading), _step(fall, heading + 3)
                if all(self.terrain.get(end) == "." for end in ends):
                    to_islet = not all(self.neighbours(end, ".") for end in ends)
                    if self.rng.random() < (0.8 if to_islet else 0.2):
                        self.crossings.append((self.rng.choice(["jump", "ford"]), *ends, fall))

    def turn_cut_off_land_to_rock(self) -> None:
        joined = {self.pick(self.all_of("."))}
        frontier = list(joined)
        while frontier:
            spot = frontier.pop()
            across = [end for _, *ends, _ in self.crossings if spot in ends for end in ends]
            frontier += [near for near in (*self.neighbours(spot, "."), *across) if near not in joined]
            joined.update(frontier)
        self.terrain.update({spot: "^" for spot in self.all_of(".") if spot not in joined})
        self.crossings = [crossing for crossing in self.crossings if crossing[1] in joined]

    def plan(self, name: str) -> Plan:
        ends = {end for _, *pair, _ in self.crossings for end in pair}
        free = [spot for spot in self.all_of(".") if self.neighbours(spot, ".") and spot not in ends]
        launches = self.currents[0][1:-3]
        moorings = [(bank, spot) for spot in launches for bank in self.neighbours(spot, ".") if bank in free]
        jetty, launch = self.pick(moorings)
        free.remove(jetty)
        if len(free) < 1 + BOATS + SITES:
            raise _NoRoomError
        mortar, *places = map(_cell, self.rng.sample(free, 1 + BOATS + SITES))
        signs = "".join(self.terrain.values())
        return Plan(
            name={"en": name},
            rows=tuple(signs[start : start + self.columns] for start in range(0, len(signs), self.columns)),
            currents=tuple(tuple(map(_cell, current)) for current in self.currents),
            jetty=_cell(jetty),
            launch=_cell(launch),
            mortar=mortar,
            boats=tuple(places[:BOATS]),
            sites=tuple(Site(cell, {"en": f"Site {n}"}) for n, cell in enumerate(places[BOATS:], 1)),
            crossings=tuple(Crossing(kind, (_cell(a), _cell(b)), _cell(fall)) for kind, a, b, fall in self.crossings),
        )
