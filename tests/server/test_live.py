import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.crowd import messages_to_a_crowd
from tests.server.matches import BOATS, Match
from tests.servers import hear, listening


def test_it_tells_the_story_so_far_and_then_each_step(client):
    game = Match.start(client)
    game.act(1, BOATS[0])
    with listening(client, game.id, [game.tokens[0]]) as socket:
        first = hear(socket)
        assert first["report"] == game.look(0)
        assert [event["type"] for event in first["story"]] == ["map_dealt", "boat_picked"]
        game.act(0, BOATS[1])
        hear(socket)
        answer = game.act(0, "walk").json()
        news = hear(socket)
    assert news["report"] == answer
    assert [(step["version"], step["events"][0]["type"]) for step in news["steps"]] == [
        (4, "called"),
        (5, "die_thrown"),
    ]
    assert news["steps"][-1]["state"] == answer["state"]


def test_a_shared_screen_is_offered_the_choices_of_whichever_of_its_seats_is_to_act(client):
    game = Match.start(client)
    with listening(client, game.id, ["stale", *game.tokens]) as socket:
        first = hear(socket)
        assert (first["seats"], first["report"]["yours"]) == ([None, 0, 1], [0, 1])
        assert first["report"]["legal"] == game.look(1)["legal"]
        game.act(1, BOATS[0])
        assert hear(socket)["report"]["legal"] == game.look(0)["legal"] != []


def test_an_onlooker_hears_a_whole_game_of_bots_without_a_gap(client):
    game = Match.start(client, seats=[{"bot": "mate"}, {"bot": "deckhand"}, {"bot": "mate"}])
    with listening(client, game.id) as socket:
        report = hear(socket)["report"]
        while report["state"]["to_act"] is not None:
            news = hear(socket)
            if "steps" in news:
                versions = [step["version"] for step in news["steps"]]
                assert versions == list(range(report["version"] + 1, news["report"]["version"] + 1))
            report = news["report"]
            assert report["legal"] == []
    assert report == game.look()


def test_a_replaced_token_loses_its_seat_at_once(client):
    game = Match.start(client)
    with listening(client, game.id, [game.tokens[1]]) as socket:
        assert hear(socket)["report"]["legal"] != []
        game.command(0, "reissue", pirate="markisen")
        news = hear(socket)
        assert (news["seats"], news["report"]["legal"]) == ([None], [])
        socket.send(json.dumps({"version": 1, "action": BOATS[0]}))
        assert hear(socket, "refusal")["refusal"]["cause"] == "unknown_token"


def test_a_move_can_be_sent_on_it_and_is_refused_as_over_http(client):
    game = Match.start(client)
    with listening(client, game.id, [game.tokens[0]]) as first, listening(client, game.id, [game.tokens[1]]) as second:
        first.send(json.dumps({"version": 1, "action": BOATS[0]}))
        assert hear(first, "refusal")["refusal"] == game.act(0, BOATS[0]).json()
        for _ in range(2):
            second.send(json.dumps({"version": 1, "action": BOATS[0]}))
        assert hear(first, "steps")["report"] == game.look(0)
        assert hear(second, "refusal")["refusal"]["cause"] == "stale_version"
        second.send('{"ping": true}')
        assert hear(second) == {"pong": True}
    assert game.look()["version"] == 2


def test_who_is_connected_is_told_to_everybody(client):
    def heads(socket):
        company = hear(socket, "company")["company"]
        return [seat["here"] for seat in company["seats"]], company["onlookers"]

    game = Match.start(client)
    with listening(client, game.id) as onlooker:
        assert heads(onlooker) == ([False, False], 1)
        with listening(client, game.id, [game.tokens[1]]) as tab:
            assert heads(onlooker) == heads(tab) == ([False, True], 1)
            with listening(client, game.id, [game.tokens[1]]) as second_tab:
                hear(second_tab)
            onlooker.send('{"ping": true}')
            assert hear(onlooker) == {"pong": True}
        assert heads(onlooker) == ([False, False], 1)


def test_the_messages_that_onlookers_cause_grow_in_step_with_them(client, size):
    onlookers = size(80, 400)
    messages = messages_to_a_crowd(Match.start(client).id, [client.base_url.port], onlookers)
    print(f"{onlookers} onlookers came and went, and were sent {messages} messages")
    assert messages < 20 * onlookers


@pytest.mark.parametrize(
    ("known", "hello", "code"), [(False, "{}", 4404), (True, "hello", 4422), (True, b"\xff", 4422)]
)
def test_a_bad_connection_is_closed_with_its_cause(client, known, hello, code):
    id = Match.start(client).id if known else "0" * 32

    def talk():
        with connect(f"ws://{client.base_url.netloc.decode()}/api/games/{id}/live", proxy=None) as socket:
            socket.send(hello)
            hear(socket)

    with pytest.raises(ConnectionClosed) as closed:
        talk()
    assert closed.value.rcvd.code == code
