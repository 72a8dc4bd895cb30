"""The observation: a view as an array by row, column and plane, with every number from 0 to 1."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine import Island, View
from ...engine.cells import Cell, column_and_row
from ...engine.rules import MAX_EXTRA_TURNS, MAX_WOUND_TURNS, PIECES

Planes = NDArray[np.float32]


def planes(view: View, seat: int) -> Planes:
    """The island's planes, then the game's, then each pirate's, from that seat on."""
    island, snapshot = view.island, view.snapshot()
    layers = [*_island_planes(island), *_game_planes(island, snapshot, view.site)]
    seats = list(range(len(snapshot["pirates"])))
    for other in seats[seat:] + seats[:seat]:
        layers += _pirate_planes(island, snapshot, other)
    return np.stack(layers, axis=-1)


@lru_cache(maxsize=32)
def _island_planes(island: Island) -> list[Planes]:
    terrain = (island.land, island.water, island.obstacles)
    places = (list(island.crossings_from), [site.cell for site in island.sites], [island.jetty], [island.mortar])
    return [_marked(island, cells) for cells in (*terrain, *places)]


def _game_planes(island: Island, snapshot: Mapping[str, Any], site: Cell | None) -> Iterator[Planes]:
    raft = island.jetty if snapshot["raft"] == "moored" else snapshot["raft"]
    chest = snapshot["pirates"][snapshot["chest"]]["at"] if snapshot["chest_is"] == "carried" else snapshot["chest"]
    yield _marked(island, [site])
    yield _marked(island, [raft if chest == "raft" else chest])
    yield _marked(island, [raft])
    yield _marked(island, snapshot["boats"])
    yield _plane(island, {cell: pieces / PIECES for cell, pieces in snapshot["washed_up"].items()})
    for everywhere in (snapshot["steps"] / 6, snapshot["extra_turns"] / MAX_EXTRA_TURNS, snapshot["moved"]):
        yield _plane(island, {}) + np.float32(everywhere)


def _pirate_planes(island: Island, snapshot: Mapping[str, Any], seat: int) -> Iterator[Planes]:
    """Each is 0 but on his own cell."""
    pirate = snapshot["pirates"][seat]
    wound = 0 if pirate["wounded"] is None else (pirate["wounded"] + 1) / (MAX_WOUND_TURNS + 1)
    escaping = seat in (snapshot["rider"], snapshot["casting_off"])
    for value in (1, wound, pirate["pieces"] / PIECES, pirate["knows"], pirate["swept"], escaping):
        yield _plane(island, {pirate["at"]: value})


def _marked(island: Island, cells: Iterable[Cell | None]) -> Planes:
    return _plane(island, dict.fromkeys(cells, 1))


def _plane(island: Island, values: Mapping[Cell | None, float]) -> Planes:
    """What is on no cell, such as a buried chest or a pirate who is out, is left out."""
    plane = np.zeros((island.rows, island.columns), np.float32)
    for cell, value in values.items():
        if cell in island.terrain:
            column, row = column_and_row(cell)
            plane[row, column] = value
    return plane
