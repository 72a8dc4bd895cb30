"""The styles' habits, counted from the events of a game, as an onlooker could."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sjorovaron import Event, Island, events
from sjorovaron.engine.cells import Cell, distance

LONG_SHOT = 5  # cells


class Habit(NamedTuple):
    words: str
    counted: str
    per: str

    def of(self, counts: Counter[str]) -> float:
        return counts[self.counted] / max(counts[self.per], 1)


HABITS = {
    "avenger": [
        Habit("shots a game at whoever last fired at him", "shots back", "games"),
        Habit("their share of his shots", "shots back", "shots"),
    ],
    "dandy": [Habit("cells to his target", "range", "shots"), Habit("long shots a game", "long shots", "games")],
    "gunslinger": [Habit("shots a game", "shots", "games"), Habit("shots for each walk", "shots", "walks")],
    "rafter": [
        Habit("share of walks that end by the water", "by the water", "walks"),
        Habit("share of escapes that are by raft", "by raft", "escapes"),
    ],
    "brawler": [
        Habit("share of walks that end beside a rival, or on one", "close up", "walks"),
        Habit("pushes a game", "pushes", "games"),
    ],
    "sneak": [Habit("share of walks that end out of sight, by jungle or rock", "hidden", "walks")],
}


def count_habits(island: Island, players: int, story: Iterable[Event]) -> list[Counter[str]]:
    """For each seat."""
    counts = [Counter(games=1) for _ in range(players)]
    at: dict[int, Cell] = {}
    lying: set[int] = set()
    last_to_fire_at: dict[int, int] = {}
    for event in story:
        match event:
            case events.Walked(seat=seat, route=[*_, stop]):
                at[seat] = stop
                rivals = {rival: cell for rival, cell in at.items() if rival != seat}
                in_sight = any(stop in island.lines_from(cell) for rival, cell in rivals.items() if rival not in lying)
                counts[seat]["walks"] += 1
                counts[seat]["by the water"] += not island.water.isdisjoint(island.neighbours[stop])
                counts[seat]["close up"] += any(distance(stop, cell) <= 1 for cell in rivals.values())
                counts[seat]["hidden"] += not in_sight and not island.obstacles.isdisjoint(island.neighbours[stop])
            case events.Fired(seat=seat, weapon="pistol", target=target, start=start, cell=cell):
                counts[seat].update(shots=1, range=distance(start, cell))
                counts[seat]["long shots"] += distance(start, cell) >= LONG_SHOT
                counts[seat]["shots back"] += last_to_fire_at.get(seat) == target
                last_to_fire_at[target] = seat
            case events.Pushed(seat=seat, target=target, cell=cell):
                at[target] = cell
                counts[seat]["pushes"] += 1
            case events.GameEnded(ending=ending, winner=int(winner)):
                counts[winner]["escapes"] += 1
                counts[winner]["by raft"] += ending == "raft"
            case events.Wounded(seat=seat):
                lying.add(seat)
            case events.GotUp(seat=seat):
                lying.remove(seat)
            case events.WentOut(seat=seat):
                del at[seat]
            case (
                events.Floated(seat=seat, route=[*_, cell])
                | events.RaftMoved(seat=seat, route=[*_, cell], how="launched" | "sailed")
            ):
                at[seat] = cell
            case events.BoatPicked() | events.Crossed() | events.Fell() | events.Climbed():
                at[event.seat] = event.cell
            case events.Boarded() | events.FellOffRaft():
                at[event.seat] = event.cell
    return counts
