"""A position at the start of a turn, as a row of whole numbers: first what all share, then each pirate's."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

import numpy as np

from ...engine.analysis import NOWHERE, State
from ...engine.cells import Cell
from ...engine.island_plan import BOATS as BOAT_COUNT
from ..levels import LEVELS
from .island_tables import IslandTables

# The columns. RAFT_AT counts along the raft's course, BOATS has a bit for each, and the pirates' begin at PIRATES.
WHOSE_TURN, EXTRA_TURNS, CHEST, CHEST_AT, HOLDER, CASTING_OFF, RAFT_AT, RAFT_IS, KEEPER = range(9)
BOATS, WASHED_UP_AT, WASHED_UP, HIT_FACES, LETHAL, WOUND_TURNS, EXTRA_TURNS_GIVEN, PIRATES = range(9, 17)
PER_PIRATE = 6  # his cell comes first
NOBODY = -1
OPEN_BOATS = (np.arange(1 << BOAT_COUNT) >> np.arange(BOAT_COUNT)[:, None] & 1).astype(bool)
"""By the boat and the number in the column BOATS: whether it is in the game."""

DECKHAND, MATE, CAPTAIN = range(len(LEVELS))
Levels = Sequence[int]
"""How each seat is taken to play."""


class Chest(IntEnum):
    UNMAPPED = 0  # buried, and nobody in play knows where
    HUNTED = 1  # buried, and somebody does
    CARRIED = 2
    RIDDEN = 3
    ADRIFT = 4
    LOOSE = 5
    SPILLED = 6
    SUNK = 7


class Raft(IntEnum):
    MOORED = 0
    AFLOAT = 1
    GONE = 2


_RAFT = {raft.name.lower(): raft.value for raft in Raft}
_CHEST = {"carried": Chest.CARRIED, "loose": Chest.LOOSE, "spilled": Chest.SPILLED, "sunk": Chest.SUNK}


def levels_of(bots: Iterable[str | None]) -> Levels:
    """A person, or anybody's own bot, is taken to play as the mate does: like a sensible adult."""
    return [LEVELS.index(bot) if bot in LEVELS else MATE for bot in bots]


def is_hunted(state: State) -> bool:
    """Only then does it matter where the site is."""
    return state.chest == "buried" and any(pirate.knows and not pirate.out for pirate in state.pirates)


def column_of(seat: int) -> int:
    """The column that holds that pirate's cell."""
    return PIRATES + PER_PIRATE * seat


def encode(tables: IslandTables, state: State, site: Cell | None, levels: Levels) -> list[int]:
    """`site` is where the chest is taken to be, while it is hunted."""
    number, island = tables.number, state.island
    if state.chest == "buried":
        chest, chest_at = (Chest.HUNTED, site or NOWHERE) if is_hunted(state) else (Chest.UNMAPPED, NOWHERE)
    elif state.chest == "on_raft":
        chest, chest_at = Chest.ADRIFT if state.rider is None else Chest.RIDDEN, state.raft_at
    else:
        chest, chest_at = _CHEST[state.chest], state.chest_at
    holder = state.carrier if state.rider is None else state.rider
    washed_up_at, washed_up = max(state.washed_up.items(), key=lambda heap: heap[::-1], default=(NOWHERE, 0))
    row = [
        state.turn,
        state.extra_turns,
        chest.value,
        number[chest_at],
        NOBODY if holder is None else holder,
        NOBODY if state.casting_off is None else state.casting_off,
        island.course.index(state.raft_at) if state.raft_at else NOBODY,
        _RAFT[state.raft],
        NOBODY if state.keeper is None else state.keeper,
        sum([1 << bit for bit, boat in enumerate(island.boats) if boat in state.boats]),
        number[washed_up_at],
        washed_up,
        state.rules.hit_faces,
        state.rules.is_lethal(len(state.pirates)),
        state.rules.wound_turns,
        state.rules.extra_turns,
    ]
    for pirate in state.pirates:
        lying = 0 if pirate.wounded is None else pirate.wounded + 1
        row += (number[pirate.at], lying, pirate.pieces, pirate.knows, pirate.swept, levels[pirate.seat])
    return row
