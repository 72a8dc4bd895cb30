"""Before the game: sitting down, filling the seats, and the start."""

import random
from dataclasses import replace

from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..change import Change
from ..errors import Refused
from ..state.seats import PIRATES, Seat, new_bot_seed
from ..state.tokens import hash_token, new_token

MAX_CONTRIBUTIONS = 100


def sit(change: Change, name: str | None, pirate: str | None) -> tuple[str, str]:
    """Returns his token and his pirate. The first to sit down is the host."""
    token, first = new_token(), not any(seat.rank == "host" for seat in change.setup.seats)
    seat = Seat(
        _free_pirate(change, pirate), name, auto=True, token_hash=hash_token(token), rank="host" if first else None
    )
    change.set_seats([*change.setup.seats, seat])
    return token, seat.pirate


def add_bot(change: Change, bot: str, pirate: str | None) -> None:
    change.set_seats(
        [*change.setup.seats, Seat(_free_pirate(change, pirate), bot=bot, auto=True, bot_seed=new_bot_seed())]
    )


def rename(change: Change, seat: Seat, name: str | None, pirate: str) -> None:
    change.require_lobby()
    if pirate != seat.pirate and any(other.pirate == pirate for other in change.setup.seats):
        raise Refused("pirate_is_taken")
    change.update_seat(seat, name=name, pirate=pirate)


def contribute(change: Change, contribution: bytes) -> None:
    """It stays even if he leaves, so that his device's check of the dice still holds."""
    change.require_lobby()
    dice = change.setup.dice
    if contribution not in dice.contributions:
        if len(dice.contributions) >= MAX_CONTRIBUTIONS:
            raise Refused("enough_contributions")
        change.setup = replace(change.setup, dice=replace(dice, contributions=(*dice.contributions, contribution)))


def start(change: Change) -> None:
    change.require_lobby()
    seats = change.setup.seats
    if len(seats) < MIN_PLAYERS:
        raise Refused("too_few_seats")
    if change.setup.settings.draw_lots:
        change.set_seats(random.SystemRandom().sample(seats, len(seats)))
    change.update_settings(stage="playing")
    change.play_until_a_choice()


def _free_pirate(change: Change, wanted: str | None) -> str:
    change.require_lobby()
    taken = [seat.pirate for seat in change.setup.seats]
    if len(taken) >= MAX_PLAYERS:
        raise Refused("table_is_full")
    if wanted in taken:
        raise Refused("pirate_is_taken")
    return wanted or next(pirate for pirate in PIRATES if pirate not in taken)
