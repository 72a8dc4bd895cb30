"""The arrays that features are built from. The first axis is the position, and the next is the pirate."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.island_plan import BOATS
from ..odds import odds_of_throwing
from . import encoding as col
from .island_tables import OUT_OF_REACH, OUT_OF_SIGHT, IslandTables

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

STEPS = np.arange(OUT_OF_REACH + 1)
NEARNESS = np.stack(
    [STEPS == 0, [odds_of_throwing(steps) for steps in STEPS.tolist()], np.exp(-STEPS / 7), np.exp(-STEPS / 20)], axis=1
)
"""By steps: is he there, the odds that one throw takes him there, and how near it is in two measures."""
AIM = np.array([(throw == 0, odds_of_throwing(throw)) for throw in range(OUT_OF_SIGHT + 1)], float)
"""By the throw in `IslandTables.sight`: has he a line of fire, and the odds that he has one after a walk."""
_OPEN_BOATS = (np.arange(1 << BOATS)[:, None] >> np.arange(BOATS) & 1).astype(bool)


class Pirates(NamedTuple):
    at: Ints
    lying: Ints
    """0 if he stands, else one more than the turns that he has to sit out."""
    sitting_out: Ints
    pieces: Ints
    knows: Ints
    """Only while the chest is hunted."""
    swept: Ints
    holds: Bools
    wait: Ints
    """How many play before him."""
    extra_turns: Ints
    to_exits: NDArray[np.uint8]
    """To each boat and then the jetty. Those that are gone are out of reach."""

    @classmethod
    def of(cls, tables: IslandTables, rows: Ints) -> "Pirates":
        by_pirate = rows[:, col.PIRATES :].reshape(len(rows), -1, col.PER_PIRATE)
        at, lying, pieces, knows, swept = by_pirate.transpose(2, 0, 1)
        seats = np.arange(at.shape[1])
        wait = (seats - rows[:, col.WHOSE_TURN, None]) % len(seats)
        return cls(
            at=at,
            lying=lying,
            sitting_out=np.maximum(lying - 1, 0),
            pieces=pieces,
            knows=knows * (rows[:, col.CHEST, None] == col.Chest.HUNTED),
            swept=swept,
            holds=rows[:, col.HOLDER, None] == seats,
            wait=wait,
            extra_turns=(wait == 0) * rows[:, col.EXTRA_TURNS, None],
            to_exits=np.where(open_exits(rows)[:, None], tables.steps[at[..., None], tables.exits], OUT_OF_REACH),
        )


def open_exits(rows: Ints) -> Bools:
    return np.concatenate([_OPEN_BOATS[rows[:, col.BOATS]], rows[:, col.RAFT_IS, None] == col.Raft.MOORED], axis=1)
