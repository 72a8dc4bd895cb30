"""Runs a command that a seat has sent, if it has the right to."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from ..change import Change
from ..protocol import command_bodies as bodies
from ..state import Seat
from . import chat, lobby, pause_and_end, seat_requests, seating, stand_ins
from .new_game import Available

HOST_ONLY = ("add_bot", "free", "reissue", "grant", "refuse", "terms", "start", "end")

_WITHOUT_ARGUMENTS: dict[str, Callable[[Change, Seat], str | None]] = {
    "move": seating.write_pass,
    "leave": seating.leave,
    "return": stand_ins.come_back,
    "nudge": chat.nudge,
    "pause": pause_and_end.pause,
    "resume": pause_and_end.resume,
    "start": lambda change, _: lobby.start(change),
    "end": pause_and_end.end,
}
_ABOUT_A_SEAT: dict[str, Callable[[Change, Seat, Seat], str | None]] = {
    "reissue": seating.reissue,
    "free": seating.free,
    "take_over": seating.take_over,
    "stand_in": stand_ins.stand_in,
}


def run(change: Change, token_hash: str, command: bodies.Command, available: Available) -> str | None:
    """Returns a pass, if the command asks for one."""
    seat = change.before.holder(token_hash)
    if command.order in HOST_ONLY:
        seat.require_host()
    match command:
        case bodies.SimpleCommand():
            return _WITHOUT_ARGUMENTS[command.order](change, seat)
        case bodies.SeatCommand():
            return _ABOUT_A_SEAT[command.order](change, seat, change.seat(command.pirate))
        case bodies.AnswerRequest():
            seat_requests.answer(change, change.seat(command.pirate), command.number, command.order == "grant")
        case bodies.Rename():
            lobby.rename(change, seat, command.name, command.pirate)
        case bodies.Contribute():
            lobby.contribute(change, bytes.fromhex(command.bytes))
        case bodies.Say():
            chat.say(change, seat, command.text)
        case bodies.Phrase():
            chat.say_phrase(change, seat, command.phrase, command.pirate)
        case bodies.AddBot():
            lobby.add_bot(change, available.bot(command.bot), command.pirate)
        case bodies.ChangeSettings():
            _change_settings(change, command, available)
        case _:
            assert_never(command)
    return None


def _change_settings(change: Change, wanted: bodies.ChangeSettings, available: Available) -> None:
    island = None if wanted.island is None else available.island(wanted.island)
    settings = wanted.model_dump(include={"draw_lots", "free_talk"}, exclude_none=True)
    settings |= wanted.model_dump(include={"clock", "hints"}, exclude_unset=True)  # for these, null is a choice
    # Hints too, or a host could help himself to one unseen.
    if island or wanted.rules or settings.keys() & {"draw_lots", "hints"}:
        change.require_lobby()
    rules = wanted.rules.rules() if wanted.rules else change.setup.rules
    change.setup = replace(change.setup, island=island or change.setup.island, rules=rules)
    change.update_settings(**settings)
