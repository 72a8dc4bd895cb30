"""What a level asks of a style."""

from collections.abc import Sequence
from functools import cached_property

from ...engine import Action
from ...engine.analysis import Pirate, State
from ...engine.cells import Cell

IN_EARNEST = 0.4  # the share of his leeway that the mate keeps after the battle, when a mistake costs more


class Style:
    """One pirate's likings in one position, each from 0 to 1.

    The constants say how far a level follows them. They are set with `benchmarks.styles`, so that the habit shows and
    the strength stays.
    """

    MATE_LEEWAY = 0.0
    """What the mate gives for a stop or a target that he likes, in the units of `heuristic.gunfight`."""
    MATE_WARINESS = 1.0
    """Times the usual weight of danger. It makes up for a habit that costs him."""
    DECKHAND_LEEWAY = 0.0
    """The steps that the deckhand gives for such a stop."""
    DECKHAND_MISCOUNT = 1.0
    """Times the usual. It makes up for a habit that would make him stronger or weaker."""
    CAPTAIN_LEEWAY = 0.007
    """The most of his chance to win that the captain gives, in one choice, for what he likes."""
    MATE_DETOUR = DECKHAND_DETOUR = 0.0
    """How many steps further he goes for his `lure` than for another goal."""
    VARIES_BOAT = True

    def __init__(self, state: State, me: Pirate, history: Sequence[Action]) -> None:
        self.state, self.me, self.history = state, me, history

    @cached_property
    def in_battle(self) -> bool:
        return self.state.chest == "buried" and not any(pirate.knows for pirate in self.state.pirates)

    @cached_property
    def mate_leeway(self) -> float:
        return self.MATE_LEEWAY * (1 if self.in_battle else IN_EARNEST)

    @cached_property
    def standing_rivals(self) -> list[Pirate]:
        return [rival for rival in self.state.rivals(self.me) if rival.wounded is None]

    def stop(self, cell: Cell) -> float:
        """How he likes to end his walk there."""
        return 0

    def target(self, rival: Pirate) -> float:
        """How he likes to shoot at that rival from where he stands. At a half he has no opinion."""
        return 0.5

    def lure(self) -> Cell | None:
        """Where he would rather be going."""
        return None


class Plain(Style):
    """A level as it is."""

    VARIES_BOAT = False
