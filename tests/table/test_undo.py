"""Undo is open while he is still to act, and never crosses a throw or a revealed secret."""

import pytest

from sjorovaron.table.errors import Refused
from sjorovaron.table.state import ActionLog
from sjorovaron.table.tutorial import beats
from tests.scenes import scene


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("go", id="a throw"),
        pytest.param("throw_to_rob", id="a shot"),
        pytest.param("throw", id="the boat that began his turn"),
        pytest.param("dig", id="a move that ended an extra turn"),
    ],
)
def test_nothing_is_undone_across(words):
    [log] = [beat.change.before.log for beat in beats() if beat.words == words]
    with pytest.raises(Refused, match="nothing_to_undo"):
        log.append("undo")


@pytest.mark.parametrize(("pieces", "revocable"), [(3, True), (4, False)])
def test_a_move_that_shows_him_the_site_is_final_though_his_turn_goes_on(pieces, revocable):
    game = scene(". A b . C", pieces={"A": 4, "b": pieces, "C": 4 - pieces})
    game.throw("walk", 1)
    log, _ = ActionLog(game.game).append("go c1")
    assert "shoot 2" in map(str, log.game.legal_actions())
    assert (log.undo_to is not None) == revocable
