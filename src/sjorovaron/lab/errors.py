"""What can stop an experiment."""

from dataclasses import dataclass


class LabError(Exception):
    """The experiment cannot be run as it was asked for. The message names the cause."""


@dataclass
class BotFailure(Exception):
    """A bot failed or cheated in the game with this number, when he was asked for a choice after these actions."""

    number: int
    seat: int
    actions: list[str]
    cause: str
    traceback: str = ""

    def __post_init__(self) -> None:
        super().__init__(*vars(self).values())  # an exception is pickled as its arguments


def missing_extra(extra: str, wanted_by: str) -> ImportError:
    return ImportError(f"{wanted_by} needs the extra '{extra}': in the game's folder, run pip install '.[{extra}]'")
