"""What is counted. Tallies are summed, so memory does not grow with the number of games."""

from collections import Counter
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field

from ..engine.cells import Cell

UNFINISHED = "unfinished"


@dataclass
class Thinking:
    """A bot's processor time. Unlike all else in a tally, it differs from run to run."""

    choices: int = 0
    seconds: float = 0
    longest: float = 0

    def add(self, other: "Thinking") -> None:
        self.choices += other.choices
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)


@dataclass
class Tally:
    # Numbers of games.
    endings: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    happenings: Counter[str] = field(default_factory=Counter)
    crossings: Counter[int] = field(default_factory=Counter)  # by its index in the island's file
    boats: Counter[Cell] = field(default_factory=Counter)
    sites: Counter[Cell] = field(default_factory=Counter)

    wins_by_bot: Counter[str] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_boat: Counter[Cell] = field(default_factory=Counter)  # the one that he came in
    wins_by_site: Counter[Cell] = field(default_factory=Counter)
    diggers_wins_by_site: Counter[Cell] = field(default_factory=Counter)

    # How often it happened on each cell.
    walked: Counter[Cell] = field(default_factory=Counter)
    shot: Counter[Cell] = field(default_factory=Counter)
    drowned: Counter[Cell] = field(default_factory=Counter)
    fell_in: Counter[Cell] = field(default_factory=Counter)  # only those who then drowned

    thinking: dict[str, Thinking] = field(default_factory=dict, compare=False)

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, other: "Tally") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        for bot, thinking in other.thinking.items():
            self.thinking.setdefault(bot, Thinking()).add(thinking)


Tallies = Generator[Tally, None, None]
"""Closing it stops the games."""


def total(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.add(tally)
    return whole
