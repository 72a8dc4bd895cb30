"""Makes the tally of one game from its events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ..engine import Event, Game, Island, events
from ..engine.cells import Cell
from .tally import UNFINISHED, Tally

_Event = TypeVar("_Event", bound=Event)


class Happening(NamedTuple):
    label: str
    happens_in: Callable[[Sequence[Event]], bool]


def _any(label: str, kind: type[_Event], where: Callable[[_Event], bool] = lambda event: True) -> Happening:
    return Happening(label, lambda story: any(where(event) for event in story if type(event) is kind))


# They show how often each part of the rules comes into play.
HAPPENINGS = {
    "pistol_hit": _any("A pistol shot hits", events.Fired, lambda shot: shot.weapon == "pistol" and shot.hit),
    "pieces_robbed": _any("Pieces of the map are robbed", events.TookPieces, lambda took: took.victim is not None),
    "pushed": _any("Somebody is pushed into the water", events.Pushed),
    "jump_tried": _any("A jump is tried", events.Called, lambda called: called.call == "jump"),
    "ford_tried": _any("A ford is tried", events.Called, lambda called: called.call == "wade"),
    "fell_in_water": _any("Somebody falls into the water", events.Fell, lambda fell: fell.into == "water"),
    "fell_in_ravine": _any("Somebody falls into a ravine", events.Fell, lambda fell: fell.into == "ravine"),
    "islet_climbed": _any("A swimmer climbs onto an islet", events.Climbed),
    "lost_at_sea": _any("Somebody is lost at sea", events.WentOut, lambda out: out.fate == "drifted"),
    "pieces_washed_up": _any("Pieces of the map wash up", events.PiecesWashedUp),
    "throw_lost": _any("A throw is lost", events.ThrowLost),
    "second_knower": Happening(
        "A second pirate learns the site", lambda story: sum(type(event) is events.LearnedSite for event in story) > 1
    ),
    "chest_dug_up": _any("The chest is dug up", events.Searched, lambda dig: dig.chest == "buried" and dig.found),
    "chest_changed_hands": Happening("The chest changes hands", lambda story: len(set(holders(story))) > 1),
    "chest_spilled": _any("The chest spills in a ravine", events.ChestDropped, lambda drop: drop.chest == "spilled"),
    "chest_sunk": _any("The chest sinks", events.ChestDropped, lambda drop: drop.chest == "sunk"),
    "shot_dead": _any("Somebody is shot dead", events.WentOut, lambda out: out.fate == "shot"),
    "cast_off": _any("Somebody casts off in a boat", events.CastingOff),
    "raft_launched": _any("The raft is launched", events.RaftMoved, lambda moved: moved.how == "launched"),
    "raft_adrift": _any("The raft drifts empty", events.RaftMoved, lambda moved: moved.how == "drifted"),
    "raft_boarded": _any("The empty raft is boarded", events.Boarded),
    "mortar_fired": _any("The mortar is fired", events.Fired, lambda shot: shot.weapon == "mortar"),
    "boat_destroyed": _any("The mortar wrecks a boat", events.Destroyed, lambda hit: hit.vessel == "boat"),
    "raft_destroyed": _any("The mortar sinks the raft", events.Destroyed, lambda hit: hit.vessel == "raft"),
}


def count_game(game: Game, story: Sequence[Event], seating: Sequence[str], max_rounds: int) -> Tally:
    tally, end = Tally(), game.snapshot()
    site = game.island.sites[(game.history[0].number or 0) - 1].cell
    boats = [pirate["boat"] for pirate in end["pirates"]]
    tally.endings[end["ending"] or UNFINISHED] += 1
    tally.rounds[min(end["round"], max_rounds)] += 1
    tally.happenings.update(happenings(story))
    tally.crossings.update(crossings_tried(game.island, story))
    tally.boats.update(boats)
    tally.sites[site] += 1
    if (winner := game.winner) is not None:
        tally.wins_by_bot[seating[winner]] += 1
        tally.wins_by_seat[winner] += 1
        tally.wins_by_boat[boats[winner]] += 1
        tally.wins_by_site[site] += 1
        if winner == holders(story)[0]:
            tally.diggers_wins_by_site[site] += 1
    count_cells(tally, story)
    return tally


def happenings(story: Sequence[Event]) -> set[str]:
    return {name for name, happening in HAPPENINGS.items() if happening.happens_in(story)}


def holders(story: Sequence[Event]) -> list[int]:
    """The seats that came to hold the chest, in order. The first dug it up."""
    return [
        event.seat
        for event in story
        if isinstance(event, events.TookChest | events.Boarded) or (isinstance(event, events.Searched) and event.found)
    ]


def crossings_tried(island: Island, story: Sequence[Event]) -> set[int]:
    tries = [(done.start, done.cell) for done in story if isinstance(done, events.Crossed)]
    tries += [(fall.start, fall.toward) for fall in story if isinstance(fall, events.Fell) and fall.call != "board"]
    return {island.crossings.index(island.crossings_from[near][far]) for near, far in tries}


def count_cells(tally: Tally, story: Sequence[Event]) -> None:
    last_fall: dict[int, Cell] = {}
    for event in story:
        match event:
            case events.Walked():
                tally.walked.update(event.route)
            case events.Fired(hit=True):
                tally.shot[event.cell] += 1
            case events.Fell() | events.FellOffRaft():
                last_fall[event.seat] = event.cell
            case events.Pushed():
                last_fall[event.target] = event.cell
            case events.WentOut(fate="drifted"):
                tally.drowned[event.cell] += 1
                tally.fell_in[last_fall[event.seat]] += 1
