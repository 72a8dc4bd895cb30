"""Games that an earlier release played still play out the same."""

from typing import get_args

import pytest

from sjorovaron.engine.events import Ending
from sjorovaron.table import record
from tests.fixtures.stored_games import FILES, opening, stored


@pytest.mark.parametrize("name", FILES)
def test_a_stored_game_verifies_and_ends_in_its_snapshot(name):
    assert record.verify(record.read(FILES[name])).snapshot() == stored(name)["snapshot"]


def test_the_stored_games_show_every_ending_and_number_of_players_on_two_islands():
    assert {stored(name)["snapshot"]["ending"] for name in FILES} == set(get_args(Ending))
    assert {opening(name).players for name in FILES} == {2, 3, 4, 5, 6}
    assert len({opening(name).island for name in FILES}) == 2
