"""Random islands that are sound, but that nobody would draw: `random_island(seed)`.

They differ in size, in how thick the jungle is, and in whether they have a lake, side currents, islets, a current
along the shore, ravines and crossings. The same seed always gives the same island.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any, TypeVar

from ..engine import Island, IslandError
from ..engine.cells import DIRECTIONS, Cell, Offset, cell_name
from ..engine.plan import BOATS, FORMAT, SITES

MARGIN = 3  # of open sea, for the river to run out in

Item = TypeVar("Item")


@cache
def random_island(seed: int, size: tuple[int, int] | None = None) -> Island:
    rng = Random(f"odd island {seed}")
    while True:
        try:
            island = Island.from_dict(_Sketch(rng, size).to_dict(f"Odd island {seed}"))
            island.check()
        except (IslandError, _NoRoomError):
            continue
        return island


class _NoRoomError(Exception):
    """This sketch cannot be finished."""


def _step(spot: Offset, heading: int, steps: int = 1) -> Offset:
    dq, dr = DIRECTIONS[heading % 6]
    return spot[0] + dq * steps, spot[1] + dr * steps


def _name(spot: Offset) -> Cell:
    return cell_name(spot[0] + spot[1] // 2, spot[1])


class _Sketch:
    """One try at an island. Its spots are axial coordinates."""

    def __init__(self, rng: Random, size: tuple[int, int] | None) -> None:
        self.rng = rng
        self.columns, self.rows = size or rng.choice([(14, 13), (17, 15), (21, 17), (32, 12), (13, 24), (30, 24)])
        self.signs: dict[Offset, str] = {}
        self.currents: list[list[Offset]] = []
        self.crossings: list[tuple[str, Offset, Offset, Offset]] = []
        self.raise_land()
        self.run_the_river()
        for feature in (self.lake, self.side_current, self.side_current, self.shore_current, self.ravine, self.ravine):
            if rng.random() < 0.6:
                feature()
        self.overgrow(rng.choice([0, 0.1, 0.2, 0.35]))
        if rng.random() < 0.8:
            self.lay_crossings()
        self.bury_cut_off_land()

    def spots(self, signs: str) -> list[Offset]:
        return [spot for spot, sign in self.signs.items() if sign in signs]

    def round(self, spot: Offset, signs: str) -> list[Offset]:
        return [near for heading in range(6) if self.signs.get(near := _step(spot, heading), "?") in signs]

    def pick(self, spots: Sequence[Item]) -> Item:
        if not spots:
            raise _NoRoomError
        return self.rng.choice(spots)

    def flood(self, spots: list[Offset], sign: str = "=", joins: Offset | None = None) -> None:
        self.signs.update(dict.fromkeys(spots, sign))
        self.currents.append([*spots, joins] if joins else spots)

    def raise_land(self) -> None:
        for row in range(self.rows):
            for column in range(self.columns):
                x = (column - (self.columns - 1) / 2) / (self.columns / 2 - MARGIN)
                y = (row - (self.rows - 1) / 2) / (self.rows / 2 - MARGIN)
                self.signs[column - row // 2, row] = "." if x**4 + y**4 < self.rng.uniform(0.7, 1.1) else "~"

    def run_the_river(self) -> None:
        course, heading = [self.pick(self.spots("."))], self.rng.randrange(6)
        self.signs[course[0]] = "="
        while self.round(course[-1], "."):
            course.append(_step(course[-1], heading + self.rng.choice([-1, 0, 0, 1])))
            if course[-1] not in self.signs:
                raise _NoRoomError
            self.signs[course[-1]] = "="
        if len(course) < 7:
            raise _NoRoomError
        self.currents.append(course)

    def lake(self) -> None:
        spring = self.currents[0][0]
        for spot in self.round(spring, ".")[:3]:
            self.flood([spot], "o", joins=spring)

    def side_current(self) -> None:
        """Runs round a cell of the bank, which becomes an islet."""
        islet = self.pick([bank for spot in self.currents[0][:-4] for bank in self.round(spot, ".")])
        while wet := [spot for spot in self.round(islet, ".") if self.round(spot, "=o")]:
            self.flood([wet[0]], joins=self.round(wet[0], "=o")[0])

    def shore_current(self) -> None:
        current: list[Offset] = []
        ahead = [spot for spot in self.spots("~") if self.round(spot, ".")]
        while ahead and len(current) < 6:
            current.append(self.rng.choice(ahead))
            ahead = [spot for spot in self.round(current[-1], "~") if spot not in current and self.round(spot, ".")]
        self.flood(current)

    def ravine(self) -> None:
        """A chasm, with its floor at one end."""
        floor, heading = self.pick(self.spots(".")), self.rng.randrange(6)
        chasm = [_step(floor, heading, steps) for steps in (1, 2, 3)]
        ends = _step(chasm[-1], heading + 1), _step(chasm[-1], heading - 2)
        if all(self.signs.get(spot) == "." for spot in (*chasm, *ends)):
            self.signs.update(dict.fromkeys(chasm, ":"))
            self.crossings.append(("jump", *ends, floor))

    def overgrow(self, share: float) -> None:
        spared = {spot for _, *spots in self.crossings for spot in spots}
        spared.update(bank for mark in self.currents[0][-3:] for bank in self.round(mark, "."))
        for spot in self.spots("."):
            if spot not in spared and self.rng.random() < share:
                self.signs[spot] = self.rng.choice("##^")

    def lay_crossings(self) -> None:
        for fall in self.spots("=o"):
            for heading in range(3):
                ends = _step(fall, heading), _step(fall, heading + 3)
                if all(self.signs.get(end) == "." for end in ends):
                    to_islet = not all(self.round(end, ".") for end in ends)
                    if self.rng.random() < (0.8 if to_islet else 0.2):
                        self.crossings.append((self.rng.choice(["jump", "ford"]), *ends, fall))

    def bury_cut_off_land(self) -> None:
        joined = {self.pick(self.spots("."))}
        edge = list(joined)
        while edge:
            spot = edge.pop()
            across = [end for _, *ends, _ in self.crossings if spot in ends for end in ends]
            edge += [near for near in (*self.round(spot, "."), *across) if near not in joined]
            joined.update(edge)
        self.signs.update({spot: "^" for spot in self.spots(".") if spot not in joined})
        self.crossings = [crossing for crossing in self.crossings if crossing[1] in joined]

    def to_dict(self, name: str) -> dict[str, Any]:
        ends = {end for _, *pair, _ in self.crossings for end in pair}
        free = [spot for spot in self.spots(".") if self.round(spot, ".") and spot not in ends]
        moorings = [(bank, spot) for spot in self.currents[0][1:-3] for bank in self.round(spot, ".") if bank in free]
        jetty, launch = self.pick(moorings)
        free.remove(jetty)
        if len(free) < 1 + BOATS + SITES:
            raise _NoRoomError
        mortar, *places = map(_name, self.rng.sample(free, 1 + BOATS + SITES))
        signs = "".join(self.signs.values())
        return {
            "format": FORMAT,
            "name": {"en": name},
            "terrain": "\n".join(signs[start : start + self.columns] for start in range(0, len(signs), self.columns)),
            "currents": [" ".join(map(_name, current)) for current in self.currents],
            "jetty": _name(jetty),
            "launch": _name(launch),
            "mortar": mortar,
            "boats": places[:BOATS],
            "sites": [{"cell": cell, "name": {"en": f"Site {n}"}} for n, cell in enumerate(places[BOATS:], 1)],
            "crossings": [
                {"kind": kind, "ends": [_name(near), _name(far)], "fall": _name(fall)}
                for kind, near, far, fall in self.crossings
            ],
        }
