import pytest

from sjorovaron import Island, Rules
from sjorovaron.table import record
from sjorovaron.table.commands import chat, seating
from sjorovaron.table.dice import Dice
from sjorovaron.table.protocol.reports import seats_shown
from sjorovaron.table.state import PIRATES, Seat, Setup
from tests.table.list_store import Screen, new_table, run


def seated(*names):
    return tuple(map(Seat, PIRATES, names))


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800", "\uffa0 \u115f", "\ufe0f\u200d\xad", "\U000e0020"])
def test_a_name_with_nothing_to_see_is_no_name(name):
    assert seats_shown(seated(name, name)) == seats_shown(seated(None, None))


@pytest.mark.parametrize(
    ("names", "marked"),
    [
        (["Åsa", "Åsa", "Bo"], [0, 1]),
        (["Åsa", "åSA"], [0, 1]),
        (["Åsa", "A\u030asa", "\u212b\uff53\uff41"], [0, 1, 2]),
        (["Åsa", "Å\u200bsa\u3164"], [0, 1]),
        (["Åsa B", "Åsa\xa0 B"], [0, 1]),
        ([None, "hook"], [1]),
        (["Åsa", "Åsa", "Åsa (Hook)"], [0, 1, 2]),
        (["Du", "you"], [0, 1]),
        (["Hook", "Svullo"], []),
        (["Åsa", "Asa", "Äsa", "👩\u200d👧", "李"], []),
    ],
)
def test_a_name_that_could_be_taken_for_anothers_is_marked_and_left_as_typed(names, marked):
    shown = seats_shown(seated(*names))
    assert [number for number, seat in enumerate(shown) if seat.get("namesake")] == marked
    assert [seat["name"] for seat in shown] == names


def test_every_message_tells_names_alike_and_the_record_keeps_them():
    setup = Setup(Island.load("skerry"), Rules(), seated("Åsa", "Åsa", "\u200b"), Dice())
    table, _ = new_table(setup)
    run(table.apply(lambda change: chat.say_phrase(change, setup.seats[0], "truce", PIRATES[2])))
    news = Screen(table).news()
    [line], asa = news["talk"], {"pirate": "hook", "name": "Åsa", "namesake": True}
    assert (line["who"], line["whom"]["name"]) == (asa, None)
    for seats in (news["report"]["seats"], news["company"]["seats"]):
        assert (seats[0] | asa, seats[2]["name"]) == (seats[0], None)
    assert [seat.name for seat in record.write(setup, table.state.game).seats] == ["Åsa", "Åsa", "\u200b"]

    run(table.apply(lambda change: seating.leave(change, setup.seats[0])))
    assert Screen(table).news()["talk"][-1]["who"] == asa
