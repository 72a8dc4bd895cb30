"""The orders that a seat can give: their bodies, who may give which, and what the table is then asked to do."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, assert_never

from pydantic import AfterValidator, Field

from ..engine import Island
from ..table.change import Change
from ..table.orders import absence, lobby, seating, stages, talk
from ..table.protocol.requests import Bot, Clock, Hints, Name, Pirate, RulesWanted, Wish, one_line, one_of
from ..table.state.seats import Seat
from .error_responses import Malformed

MAX_TALK = 200
_HOSTS = ("add_bot", "free", "reissue", "terms", "start", "end")


class Plain(Wish):
    order: Literal["leave", "return", "move", "nudge", "pause", "resume", "start", "end"]


class Pointed(Wish):
    order: Literal["stand_in", "take_over", "free", "reissue"]
    pirate: Pirate


class Rename(Wish):
    order: Literal["change"]
    name: Name
    pirate: Pirate


class Contribute(Wish):
    order: Literal["contribute"]
    bytes: str = Field(pattern="^([0-9a-fA-F]{2}){16,32}$")


class Say(Wish):
    order: Literal["say"]
    text: Annotated[str, Field(max_length=MAX_TALK, pattern=r"\S"), AfterValidator(one_line)]


class Phrase(Wish):
    order: Literal["phrase"]
    phrase: Annotated[str, one_of(talk.PHRASES), Field(json_schema_extra={"enum": [*talk.PHRASES]})]
    pirate: Pirate | None = None


class AddBot(Wish):
    order: Literal["add_bot"]
    bot: Bot
    pirate: Pirate | None = None


class NewTerms(Wish):
    """Only the keys that are sent change."""

    order: Literal["terms"]
    island: str | None = None
    rules: RulesWanted | None = None
    draw_lots: bool | None = None
    clock: Clock = None
    free_talk: bool | None = None
    hints: Hints = None


Order = Plain | Pointed | Rename | Contribute | Say | Phrase | AddBot | NewTerms


def carry_out(
    order: Order, change: Change, seat: Seat, islands: Mapping[str, Island], bots: Sequence[str]
) -> str | None:
    """Returns a pass, if the order asks for one."""
    if order.order in _HOSTS:
        seat.need_powers()
    match order:
        case Plain():
            return _plain(order, change, seat)
        case Pointed():
            return _pointed(order, change, seat, change.seat(order.pirate))
        case Rename():
            lobby.rename(change, seat, order.name, order.pirate)
        case Contribute():
            lobby.contribute(change, bytes.fromhex(order.bytes))
        case Say():
            talk.say(change, seat, order.text)
        case Phrase():
            talk.say_phrase(change, seat, order.phrase, order.pirate)
        case AddBot():
            lobby.add_bot(change, listed_bot(bots, order.bot), order.pirate)
        case NewTerms():
            _agree(order, change, islands)
        case _:
            assert_never(order)
    return None


def listed_island(islands: Mapping[str, Island], name: str) -> Island:
    if name not in islands:
        raise Malformed(f"island: this server has no {name[:40]!r}, only {', '.join(islands)}")
    return islands[name]


def listed_bot(bots: Sequence[str], name: str) -> str:
    if name not in bots:
        raise Malformed(f"bot: this server has no {name!r}, only {', '.join(bots)}")
    return name


def _plain(order: Plain, change: Change, seat: Seat) -> str | None:
    match order.order:
        case "move":
            return seating.write_pass(change, seat)
        case "leave":
            seating.leave(change, seat)
        case "return":
            absence.come_back(change, seat)
        case "nudge":
            talk.nudge(change, seat)
        case "pause":
            stages.pause(change, seat)
        case "resume":
            stages.resume(change, seat)
        case "start":
            lobby.start(change)
        case "end":
            stages.end(change, seat)
    return None


def _pointed(order: Pointed, change: Change, seat: Seat, other: Seat) -> str | None:
    match order.order:
        case "reissue":
            return seating.reissue(change, seat, other)
        case "free":
            seating.free(change, seat, other)
        case "take_over":
            seating.take_over(change, seat, other)
        case "stand_in":
            if other != seat:
                seat.need_powers()
            absence.stand_in(change, seat, other)
    return None


def _agree(terms: NewTerms, change: Change, islands: Mapping[str, Island]) -> None:
    island = None if terms.island is None else listed_island(islands, terms.island)
    lobby.choose(change, island, terms.rules.rules() if terms.rules else None, terms.draw_lots)
    if "clock" in terms.model_fields_set:
        change.agree(clock=terms.clock)
    if "hints" in terms.model_fields_set:
        change.need_lobby()  # or a host could help himself to one unseen
        change.agree(hints=terms.hints)
    if terms.free_talk is not None:
        change.agree(free_talk=terms.free_talk)
