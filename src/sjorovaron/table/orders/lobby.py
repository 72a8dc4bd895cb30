"""Before the game: sitting down, filling the seats, and the start."""

import random
from dataclasses import replace

from ...engine import Island, Rules
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..change import Change
from ..errors import Refused
from ..state.seats import PIRATES, Seat, new_bot_seed, new_token, token_hash

MAX_CONTRIBUTIONS = 100


def sit(change: Change, name: str | None, pirate: str | None) -> tuple[str, str]:
    """Returns his token and his pirate. The first to sit down is the host."""
    token, first = new_token(), not any(seat.rank == "host" for seat in change.setup.seats)
    seat = Seat(_vacancy(change, pirate), name, auto=True, token_hash=token_hash(token), rank="host" if first else None)
    change.reseat([*change.setup.seats, seat])
    return token, seat.pirate


def add_bot(change: Change, bot: str, pirate: str | None) -> None:
    change.reseat([*change.setup.seats, Seat(_vacancy(change, pirate), bot=bot, auto=True, bot_seed=new_bot_seed())])


def rename(change: Change, seat: Seat, name: str | None, pirate: str) -> None:
    change.need_lobby()
    if pirate != seat.pirate and any(other.pirate == pirate for other in change.setup.seats):
        raise Refused("pirate_is_taken")
    change.alter(seat, name=name, pirate=pirate)


def contribute(change: Change, contribution: bytes) -> None:
    """It stays even if he leaves, so that his device's check of the dice still holds."""
    change.need_lobby()
    dice = change.setup.dice
    if contribution not in dice.contributions:
        if len(dice.contributions) >= MAX_CONTRIBUTIONS:
            raise Refused("enough_contributions")
        change.setup = replace(change.setup, dice=replace(dice, contributions=(*dice.contributions, contribution)))


def choose(change: Change, island: Island | None, rules: Rules | None, draw_lots: bool | None) -> None:
    """None leaves it as it is."""
    if (island, rules, draw_lots) != (None, None, None):
        change.need_lobby()
        change.setup = replace(change.setup, island=island or change.setup.island, rules=rules or change.setup.rules)
    if draw_lots is not None:
        change.agree(draw_lots=draw_lots)


def start(change: Change) -> None:
    change.need_lobby()
    seats = change.setup.seats
    if len(seats) < MIN_PLAYERS:
        raise Refused("too_few_seats")
    if change.setup.terms.draw_lots:
        change.reseat(random.SystemRandom().sample(seats, len(seats)))
    change.agree(stage="playing")
    change.begin()


def _vacancy(change: Change, wanted: str | None) -> str:
    change.need_lobby()
    taken = [seat.pirate for seat in change.setup.seats]
    if len(taken) >= MAX_PLAYERS:
        raise Refused("table_is_full")
    if wanted in taken:
        raise Refused("pirate_is_taken")
    return wanted or next(pirate for pirate in PIRATES if pirate not in taken)
