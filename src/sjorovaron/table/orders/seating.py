"""A seat changes hands. Whenever a token is revoked, everybody is told."""

from dataclasses import replace

from ..change import Change
from ..errors import Refused
from ..state.seats import STAND_IN, Seat, new_bot_seed, new_token, token_hash


def leave(change: Change, seat: Seat) -> None:
    _vacate(change, seat)
    change.tell("left", seat)


def free(change: Change, host: Seat, seat: Seat) -> None:
    if seat.bot and change.before.begun:
        raise Refused("not_a_person")
    _vacate(change, seat)
    if not seat.bot:
        change.tell("freed", host, seat)


def write_pass(change: Change, seat: Seat) -> str:
    """Whoever holds the seat keeps it until the pass is claimed. An earlier pass is void."""
    written = new_token()
    change.alter(seat, pass_hash=token_hash(written))
    return written


def reissue(change: Change, host: Seat, seat: Seat) -> str:
    """Returns a pass. For a bot's seat, that lets a newcomer in."""
    if seat.bot:
        change.need_game()
    else:
        change.alter(seat, token_hash=None)
        change.tell("reissued", host, seat)
    return write_pass(change, seat)


def reissue_token(change: Change, seat: Seat) -> str:
    """For whoever runs the server, who may have no other way in."""
    token = new_token()
    change.alter(seat, token_hash=token_hash(token), pass_hash=None)
    change.tell("reissued", None, seat)
    return token


def claim(change: Change, shown: str, name: str | None) -> tuple[str, str]:
    """Returns the new token, and the pirate."""
    seat = next((seat for seat in change.setup.seats if seat.pass_hash == token_hash(shown)), None)
    if seat is None:
        raise Refused("unknown_pass")
    token = new_token()
    change.alter(seat, name=name or seat.name, bot=None, stand_in=None, token_hash=token_hash(token), pass_hash=None)
    _keep_a_host(change)
    change.tell("claimed", change.seat(seat.pirate))
    return token, seat.pirate


def take_over(change: Change, seat: Seat, bot: Seat) -> None:
    """He is out, and goes on as the bot's pirate. His old seat needs a bot, since it may have a raft to throw for."""
    change.need_game()
    pirates = change.before.log.game.snapshot()["pirates"]
    out = {each.pirate for each, state in zip(change.setup.seats, pirates, strict=True) if state["out"]}
    if seat.pirate not in out:
        raise Refused("still_in_play")
    if not bot.bot or bot.pirate in out:
        raise Refused("not_a_free_bot")
    _give_to_a_bot(change, seat)
    change.alter(
        bot, name=seat.name, bot=None, auto=seat.auto, token_hash=seat.token_hash, pass_hash=None, rank=seat.rank
    )
    change.tell("took_over", seat, bot)


def _vacate(change: Change, seat: Seat) -> None:
    if change.before.begun:
        change.need_game()
        _give_to_a_bot(change, seat)
        if all(other.bot for other in change.setup.seats):
            change.agree(stage="playing")  # nobody is left who could resume it
        elif all(other.played_by for other in change.setup.seats):
            change.reseat(replace(other, stand_in=None) for other in change.setup.seats)  # it waits for them instead
    else:
        change.reseat(other for other in change.setup.seats if other.pirate != seat.pirate)
    _keep_a_host(change)


def _give_to_a_bot(change: Change, seat: Seat) -> None:
    bot = Seat(seat.pirate, bot=STAND_IN, auto=True, bot_seed=new_bot_seed())
    change.reseat(bot if other.pirate == seat.pirate else other for other in change.setup.seats)


def _keep_a_host(change: Change) -> None:
    people = [seat for seat in change.setup.seats if not seat.bot]
    if people and not any(seat.rank == "host" for seat in people):
        heir = max(people, key=lambda seat: (bool(seat.rank), seat.pirate in change.present.pirates))
        change.alter(heir, rank="host")
