"""Somebody who has lost his token asks for his seat, and the host grants or refuses that.

He gets his token at once, but it holds no seat until the grant. A seat takes one request at a time, and a request adds
no line to the chat, so a stranger can neither swap his own in nor push the talk out.
"""

from ..change import Change
from ..errors import Refused
from ..state.seats import Seat
from ..state.tokens import hash_token, new_token
from . import seating


def ask(change: Change, pirate: str) -> tuple[str, int]:
    """Returns the token, and the request's number."""
    seat = change.seat(pirate)
    if change.before.over:
        raise Refused("game_is_over")
    if seat.bot:
        raise Refused("not_a_person")
    if seat.request_hash:
        raise Refused("already_requested")
    token = new_token()
    change.update_seat(seat, request_hash=hash_token(token))
    return token, number_of(hash_token(token))


def withdraw(change: Change, token_hash: str) -> None:
    for seat in change.setup.seats:
        if seat.request_hash == token_hash:
            change.update_seat(seat, request_hash=None)


def answer(change: Change, seat: Seat, number: int, granted: bool) -> None:
    """The number makes sure that it is the request that the host has seen."""
    if not seat.request_hash or number_of(seat.request_hash) != number:
        raise Refused("no_such_request")
    if granted:
        seating.hand_over(change, seat, seat.request_hash)
    else:
        change.update_seat(seat, request_hash=None)


def number_of(request_hash: str) -> int:
    """Four digits on both screens, by which the host can tell a friend from a stranger."""
    return 1000 + int(request_hash, 16) % 9000
