"""No stand-in finishes a game. In the prepared game, Cleo's next move puts her out."""

from dataclasses import replace

import pytest

from sjorovaron.table.change import Change
from sjorovaron.table.commands import moves, seating, stand_ins
from sjorovaron.table.errors import Refused
from sjorovaron.table.state import Settings
from tests import prepared


def after(state, command, now=0):
    command(change := Change(state, now))
    return change.after


def once_cleo_is_out(asa, bo):
    """`asa` and `bo` are the fields of their seats. It is then Åsa's turn."""
    state, action = prepared.state("went_out")
    fields = zip(state.setup.seats, (asa, bo, {"token_hash": "cleo"}), strict=True)
    setup = replace(
        state.setup, seats=tuple(replace(seat, **each) for seat, each in fields), settings=Settings(clock=60)
    )
    return after(replace(state, setup=setup), lambda change: moves.act(change, ["cleo"], state.version, action))


def test_the_last_person_who_is_not_out_gets_no_clock_and_no_stand_in():
    assert once_cleo_is_out({}, {}).deadline == 60
    state = once_cleo_is_out({}, {"bot": "mate"})
    assert (state.awaited.name, state.deadline) == ("Åsa", None)
    with pytest.raises(Refused, match="last_person"):
        after(state, lambda change: stand_ins.stand_in(change, state.awaited, state.awaited))


def test_a_clock_that_was_stored_for_the_last_person_is_stopped():
    stored = replace(once_cleo_is_out({}, {"bot": "mate"}), deadline=60)
    state = after(stored, lambda change: stand_ins.time_out(change, grace=0), now=61)
    assert (state.awaits, state.deadline) == ("person", None)


def test_when_the_last_who_plays_goes_out_the_game_waits_for_those_with_stand_ins():
    state = once_cleo_is_out({"stand_in": "away"}, {"stand_in": "idle"})
    assert (state.awaits, [seat.stand_in for seat in state.setup.seats]) == ("person", [None] * 3)
    assert [(line.kind, line.whom.name) for line in state.chat] == [("waits_for", "Åsa"), ("waits_for", "Bo")]


def test_it_waits_too_when_the_last_who_plays_leaves_a_friend_who_is_out_behind():
    state = once_cleo_is_out({"stand_in": "away"}, {})
    assert state.awaits == "bot"
    assert after(state, lambda change: seating.leave(change, state.setup.seats[1])).awaits == "person"
