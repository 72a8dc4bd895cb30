"""What a table can refuse, apart from an illegal action."""

from typing import Literal

from ..i18n import Wording

Reason = Literal[
    "malformed",
    "no_such_game",
    "no_such_code",
    "no_such_seat",
    "unknown_token",
    "unknown_pass",
    "no_token",
    "not_the_host",
    "out_of_turn",
    "not_begun",
    "has_begun",
    "paused",
    "game_is_over",
    "game_is_not_over",
    "stale_version",
    "nothing_to_undo",
    "table_is_full",
    "pirate_is_taken",
    "too_few_seats",
    "enough_contributions",
    "already_requested",
    "no_such_request",
    "not_a_person",
    "not_a_free_bot",
    "still_in_play",
    "last_person",
    "talk_is_off",
    "nobody_to_nudge",
    "hints_are_off",
    "coach_is_busy",
    "coach_failed",
    "damaged_game",
    "storage_failed",
]


class Refused(Exception):
    """Nothing has changed. Without a `wording`, the reason's words in the catalogues are used."""

    def __init__(self, reason: Reason, wording: Wording | None = None) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
        self.wording = wording
