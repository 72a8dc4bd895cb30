"""What is played. A game depends only on the experiment and its own number, not on where or when it is played."""

from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any

from ..engine import Island, Rules
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from .errors import LabError

MAX_ROUNDS = 200


@dataclass(frozen=True)
class Experiment:
    island: Island
    bots: tuple[str, ...]
    """One name for each seat."""
    seed: int = 0
    rules: Rules = field(default_factory=Rules)
    work: int | None = None
    max_rounds: int = MAX_ROUNDS

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= len(self.bots) <= MAX_PLAYERS:
            raise LabError(f"name a bot for each seat, {MIN_PLAYERS} to {MAX_PLAYERS} in all, not {len(self.bots)}")

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots rotate by one seat for each game."""
        first = number % len(self.bots)
        return self.bots[first:] + self.bots[:first]

    def dice(self, number: int) -> Random:
        return Random(f"{self.seed} {number} dice")

    def bot_seed(self, number: int, seat: int) -> int:
        return Random(f"{self.seed} {number} {seat}").getrandbits(32)

    def to_dict(self) -> dict[str, Any]:
        """JSON data that identifies the experiment."""
        return {
            "island": self.island.digest,
            "bots": list(self.bots),
            "seed": self.seed,
            **asdict(self.rules),
            "work": self.work,
            "max_rounds": self.max_rounds,
        }
