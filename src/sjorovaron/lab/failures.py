"""What can stop an experiment."""

from dataclasses import dataclass


class LabError(Exception):
    """The experiment cannot be run as it was asked for. The message names the cause."""


@dataclass
class BotFailure(Exception):
    """A bot failed or cheated, and this is the game that shows it."""

    bot: str
    number: int
    seat: int
    seed: int
    """The bot's own, as `make_bot` got it."""
    actions: list[str]
    """Up to the choice that he was asked for."""
    fault: str
    traceback: str = ""

    def __post_init__(self) -> None:
        # An exception travels between processes as its arguments.
        super().__init__(self.bot, self.number, self.seat, self.seed, self.actions, self.fault, self.traceback)

    def __str__(self) -> str:
        return f"in game {self.number}, {self.bot} in seat {self.seat} {self.fault}"


def missing_extra(extra: str, wanted_by: str) -> ImportError:
    return ImportError(f"{wanted_by} needs the extra '{extra}': in the game's folder, run pip install '.[{extra}]'")
