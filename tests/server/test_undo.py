"""Undo is open while he is still to act, and never crosses a throw or a revealed secret."""

import json

import pytest

from sjorovaron.table.errors import Refused
from sjorovaron.table.state import ActionLog
from sjorovaron.table.tutorial import beats
from tests import prepared
from tests.scenes import scene
from tests.server.matches import Match, refusal
from tests.servers import hosted, listening, stored_game


def test_an_undo_is_appended_survives_a_restart_and_leaves_the_dice_as_they_were(client, storage):
    id, tokens, action = prepared.store(storage, "a robbery that can be undone")
    game = Match(client, id, tokens)
    seat = game.look()["state"]["to_act"]
    before, history = game.look(seat), stored_game(storage, id).history
    robbed = game.act(seat, action).json()
    assert (robbed["may_undo"], game.look()["may_undo"], "undo" in robbed["legal"]) == (True, False, False)
    assert refusal(game.act((seat + 1) % 3, "undo")) == (403, "out_of_turn")

    with listening(client, id) as socket:
        told = json.loads(socket.recv(60))["story"]
        undone = game.act(seat, "undo").json()
        assert len(json.loads(socket.recv(60))["story"]) < len(told)
    assert undone == before | {"version": before["version"] + 2}
    assert storage.read(id, before["version"]).actions == [action, "undo"]
    assert stored_game(storage, id).history == history
    assert refusal(game.act(seat, "undo")) == (422, "nothing_to_undo")
    with hosted(storage) as restarted:
        assert Match(restarted, id, tokens).look(seat) == undone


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
