"""A seat changes hands. Whenever a token is revoked, everybody is told."""

from ..change import Change
from ..errors import Refused
from ..state.seats import STAND_IN, Seat, new_bot_seed
from ..state.tokens import hash_token, new_token
from . import stand_ins


def leave(change: Change, seat: Seat) -> None:
    _vacate(change, seat)
    change.add_to_chat("left", seat)
    stand_ins.recall_if_alone(change)


def free(change: Change, host: Seat, seat: Seat) -> None:
    if seat.bot and change.before.log:
        raise Refused("not_a_person")
    _vacate(change, seat)
    if not seat.bot:
        change.add_to_chat("freed", host, seat)
    stand_ins.recall_if_alone(change)


def write_pass(change: Change, seat: Seat) -> str:
    """Whoever holds the seat keeps it until the pass is claimed. An earlier pass is void."""
    written = new_token()
    change.update_seat(seat, pass_hash=hash_token(written))
    return written


def reissue(change: Change, host: Seat, seat: Seat) -> str:
    """Returns a pass. For a bot's seat, that lets a newcomer in."""
    if seat.bot:
        change.require_game()
    else:
        change.update_seat(seat, token_hash=None)
        change.add_to_chat("reissued", host, seat)
    return write_pass(change, seat)


def reissue_token(change: Change, seat: Seat) -> str:
    """For whoever runs the server, who may have no other way in."""
    token = new_token()
    change.update_seat(seat, token_hash=hash_token(token), pass_hash=None, request_hash=None)
    change.add_to_chat("reissued", None, seat)
    return token


def claim(change: Change, shown: str, name: str | None) -> tuple[str, str]:
    """Returns the new token, and the pirate."""
    seat = next((seat for seat in change.setup.seats if seat.pass_hash == hash_token(shown)), None)
    if seat is None:
        raise Refused("unknown_pass")
    token = new_token()
    change.update_seat(seat, name=name or seat.name)
    hand_over(change, seat, hash_token(token))
    return token, seat.pirate


def hand_over(change: Change, seat: Seat, token_hash: str) -> None:
    """Every other way into the seat is shut."""
    change.update_seat(seat, bot=None, stand_in=None, token_hash=token_hash, pass_hash=None, request_hash=None)
    _keep_a_host(change)
    change.add_to_chat("claimed", change.seat(seat.pirate))


def take_over(change: Change, seat: Seat, bot: Seat) -> None:
    """He is out, and goes on as the bot's pirate. His old seat needs a bot, since it may have a raft to throw for."""
    change.require_game()
    pirates = change.before.game.snapshot()["pirates"]
    out = {each.pirate for each, state in zip(change.setup.seats, pirates, strict=True) if state["out"]}
    if seat.pirate not in out:
        raise Refused("still_in_play")
    if not bot.bot or bot.pirate in out:
        raise Refused("not_a_free_bot")
    _give_to_a_bot(change, seat)
    change.update_seat(
        bot, name=seat.name, bot=None, auto=seat.auto, token_hash=seat.token_hash, pass_hash=None, rank=seat.rank
    )
    change.add_to_chat("took_over", seat, bot)


def _vacate(change: Change, seat: Seat) -> None:
    if change.before.log:
        change.require_game()
        _give_to_a_bot(change, seat)
        if all(other.bot for other in change.setup.seats):
            change.update_settings(stage="playing")  # nobody is left who could resume it
    else:
        change.set_seats(other for other in change.setup.seats if other.pirate != seat.pirate)
    _keep_a_host(change)


def _give_to_a_bot(change: Change, seat: Seat) -> None:
    bot = Seat(seat.pirate, bot=STAND_IN, auto=True, bot_seed=new_bot_seed())
    change.set_seats(bot if other.pirate == seat.pirate else other for other in change.setup.seats)


def _keep_a_host(change: Change) -> None:
    people = [seat for seat in change.setup.seats if not seat.bot]
    if people and not any(seat.rank == "host" for seat in people):
        heir = max(people, key=lambda seat: (bool(seat.rank), seat.pirate in change.present.pirates))
        change.update_seat(heir, rank="host")
