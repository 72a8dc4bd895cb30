"""A move: one action or undo, with the throws and forced steps that follow it."""

from collections.abc import Sequence

from ...engine import Action
from ..change import Change
from ..errors import Refused
from . import stand_ins


def act(change: Change, token_hashes: Sequence[str], version: int, action: Action | str) -> None:
    """For whichever of these tokens' seats is to act: a shared screen holds several."""
    state = change.before
    seats = {state.setup.seat_of(each) for each in token_hashes} - {None}
    if not seats:
        raise Refused("unknown_token" if token_hashes else "no_token")
    to_act = state.game.to_act
    if version != state.version:
        raise Refused("stale_version")
    change.require_game()
    if state.stage == "paused":
        raise Refused("paused")
    if to_act not in seats:
        raise Refused("out_of_turn")
    _play(change, action)


def act_for_bot(change: Change, version: int, action: Action | str) -> None:
    # While he thought, the game may have been paused, or the seat's own person may have come back.
    if change.before.version == version and change.before.awaits == "bot":
        _play(change, action)


def _play(change: Change, action: Action | str) -> None:
    change.play(action)
    change.play_until_a_choice()
    stand_ins.recall_if_alone(change)
