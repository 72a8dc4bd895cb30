"""Makes the tally of one game from its story."""

from collections.abc import Sequence

from ..engine import Event, Game, Island
from ..engine import events as told
from ..engine.cells import Cell
from .happenings import happenings, holders
from .tally import UNFINISHED, Tally


def score(game: Game, story: Sequence[Event], seating: Sequence[str], max_rounds: int) -> Tally:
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
    mark_cells(tally, story)
    return tally


def crossings_tried(island: Island, story: Sequence[Event]) -> set[int]:
    tries = [(event.start, event.cell) for event in story if isinstance(event, told.Crossed)]
    tries += [(event.start, event.toward) for event in story if isinstance(event, told.Fell) and event.call != "board"]
    return {island.crossings.index(island.crossings_from[near][far]) for near, far in tries}


def mark_cells(tally: Tally, story: Sequence[Event]) -> None:
    last_fall: dict[int, Cell] = {}
    for event in story:
        match event:
            case told.Walked():
                tally.walked.update(event.route)
            case told.Fired(hit=True):
                tally.shot[event.cell] += 1
            case told.Fell() | told.FellOffRaft():
                last_fall[event.seat] = event.cell
            case told.Pushed():
                last_fall[event.target] = event.cell
            case told.WentOut(fate="drifted"):
                tally.drowned[event.cell] += 1
                tally.fell_in[last_fall[event.seat]] += 1
