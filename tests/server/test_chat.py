import json

import pytest

from sjorovaron.table.state.chat import LINES_KEPT
from tests.server.matches import BOATS, Match, refusal
from tests.servers import bearer, hear, hosted, listening


def test_chat_comes_back_as_typed_and_makes_no_move_stale(client):
    game, text = Match.start(client), "<script>å & 🏴‍☠️ {who} %s"
    with listening(client, game.id) as socket:
        hear(socket)
        game.command(0, "say", text=text)
        said = {"number": 1, "kind": "talk", "who": {"pirate": "hook", "name": "Åsa"}, "whom": None, "text": text}
        assert hear(socket) == {"seats": [], "talk": [said]}
    assert game.act(1, BOATS[0], version=1).status_code == 200


@pytest.mark.parametrize("text", ["", "  ", "x" * 201, "a\nb", "a\0", "\x1b[2J", "\ud800", "\u202eevil", "\x1c"])
def test_chat_is_one_line_of_text(client, text):
    game = Match.start(client)
    headers = bearer(game.tokens[0]) | {"Content-Type": "application/json"}
    response = client.post(f"{game.path}/orders", content=json.dumps({"order": "say", "text": text}), headers=headers)
    assert refusal(response) == (422, "malformed")


def test_with_free_text_off_the_phrases_still_work(client, storage):
    game = Match.start(client)
    game.command(0, "terms", free_talk=False)
    assert refusal(game.try_command(1, "say", text="hello")) == (403, "talk_is_off")
    assert refusal(game.try_command(1, "phrase", phrase="hello")) == (422, "malformed")
    assert refusal(game.try_command(1, "phrase", phrase="truce")) == (409, "no_such_seat")
    game.command(1, "phrase", phrase="truce", pirate="hook")
    assert [(said.text, said.whom.name) for said in storage.read(game.id).chat] == [("truce", "Åsa")]


def test_only_the_last_lines_are_kept_and_they_outlive_a_restart(storage):
    with hosted(storage, limit_factor=10) as client:
        game = Match.start(client)
        for number in range(LINES_KEPT + 3):
            game.command(0, "say", text=str(number))
    with hosted(storage) as client, listening(client, game.id) as socket:
        assert [said["text"] for said in hear(socket)["talk"]] == [str(n) for n in range(3, LINES_KEPT + 3)]
    assert len(storage.read(game.id).chat) == LINES_KEPT
