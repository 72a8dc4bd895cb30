"""What a table can refuse, apart from an illegal action."""

from typing import Literal

Reason = Literal[
    "no_such_game",
    "unknown_token",
    "no_token",
    "out_of_turn",
    "game_is_over",
    "game_is_not_over",
    "stale_version",
    "nothing_to_undo",
    "damaged_game",
    "storage_failed",
]


class Refused(Exception):
    """Nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
