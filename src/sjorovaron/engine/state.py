"""A game's whole position. The rules, a file for each chapter, are functions that change it."""

from dataclasses import dataclass, field
from typing import Literal

from .actions import Action
from .cells import Cell
from .events import Ending, Event
from .island import Island
from .refusal import Cause
from .rules import Rules

Awaiting = Literal["bury", "boats", "drift", "turn", "throw", "route", "nothing"]
ChestIs = Literal["buried", "carried", "on_raft", "loose", "spilled", "sunk"]
RaftIs = Literal["moored", "afloat", "gone"]

NOWHERE: Cell = ""
"""Where a pirate is before he has a boat, and when he is out."""


@dataclass(slots=True)
class Pirate:
    seat: int
    at: Cell = NOWHERE
    boat: Cell = NOWHERE
    wounded: int | None = None
    """Turns left to sit out. At 0 he still lies (H5)."""
    pieces: int = 0
    knows: bool = False
    swept: bool = False
    out: bool = False

    def copy(self) -> "Pirate":
        new = Pirate.__new__(Pirate)  # as in State.copy
        new.seat, new.at, new.boat = self.seat, self.at, self.boat
        new.wounded, new.pieces, new.knows = self.wounded, self.pieces, self.knows
        new.swept, new.out = self.swept, self.out
        return new


@dataclass(slots=True)
class State:
    island: Island
    rules: Rules
    pirates: list[Pirate]

    # The only secret. In a view it is None unless the seat may know it.
    site: Cell | None = None
    site_shown: bool = False

    chest: ChestIs = "buried"
    chest_at: Cell = NOWHERE  # while it is loose, spilled or sunk
    carrier: int | None = None  # while it is carried
    washed_up: dict[Cell, int] = field(default_factory=dict)

    raft: RaftIs = "moored"
    raft_at: Cell = NOWHERE  # while it is afloat
    rider: int | None = None
    keeper: int | None = None  # who throws for the empty raft (R5)
    boats: tuple[Cell, ...] = ()
    casting_off: int | None = None

    awaiting: Awaiting = "bury"  # the kind of action that comes next
    turn: int = 0
    round: int = 0
    extra_turns: int = 0  # those still to come
    call: Action | None = None  # what the next throw is for
    steps: int = 0  # the throw that `go` must use
    moved: bool = False  # the main action is done
    arrived: bool = False  # and it brought him onto a land cell (H6)
    shot_spent: bool = False
    began_at_mortar: bool = False

    ending: Ending | None = None
    winner: int | None = None
    events: list[Event] = field(default_factory=list, compare=False)  # of the action being played

    def copy(self) -> "State":
        # By hand, because bots copy all the time, and mypyc does not compile a dataclass's __init__.
        new = State.__new__(State)
        new.island, new.rules, new.pirates = self.island, self.rules, [pirate.copy() for pirate in self.pirates]
        new.site, new.site_shown = self.site, self.site_shown
        new.chest, new.chest_at, new.carrier = self.chest, self.chest_at, self.carrier
        new.washed_up, new.boats, new.casting_off = self.washed_up.copy(), self.boats, self.casting_off
        new.raft, new.raft_at = self.raft, self.raft_at
        new.rider, new.keeper = self.rider, self.keeper
        new.awaiting, new.call, new.steps = self.awaiting, self.call, self.steps
        new.turn, new.round, new.extra_turns = self.turn, self.round, self.extra_turns
        new.moved, new.arrived = self.moved, self.arrived
        new.shot_spent, new.began_at_mortar = self.shot_spent, self.began_at_mortar
        new.ending, new.winner, new.events = self.ending, self.winner, []
        return new

    def rivals(self, pirate: Pirate) -> list[Pirate]:
        """The others who are on the board."""
        return [other for other in self.pirates if other is not pirate and other.at]

    def is_swimmer(self, pirate: Pirate) -> bool:
        return pirate.at in self.island.water and pirate.seat != self.rider

    def raft_is_adrift(self) -> bool:
        return self.raft == "afloat" and self.rider is None

    def standing_cells(self, without: int | None = None) -> set[Cell]:
        """Where the unwounded are, but for the seat `without`: they block feet (W3) and shots (H2)."""
        return {pirate.at for pirate in self.pirates if pirate.wounded is None and pirate.at and pirate.seat != without}

    def rising_cells(self) -> set[Cell]:
        """Where the wounded are about to get up: others may pass, but not stop (W4)."""
        return {pirate.at for pirate in self.pirates if pirate.wounded == 0}

    def why_not_stop_on(self, cell: Cell) -> Cause | None:
        """W3 and W4. None if no pirate prevents it."""
        if cell in self.standing_cells():
            return Cause.PIRATE_IN_THE_WAY
        return Cause.PIRATE_ABOUT_TO_GET_UP if cell in self.rising_cells() else None

    def may_stop_on(self, cell: Cell) -> bool:
        return not self.why_not_stop_on(cell)

    def carry_chest(self, pirate: Pirate) -> None:
        self.chest, self.chest_at, self.carrier = "carried", NOWHERE, pirate.seat

    def lay_chest(self, chest: ChestIs, cell: Cell = NOWHERE) -> None:
        self.chest, self.chest_at, self.carrier = chest, cell, None
