"""One absent player never blocks the others."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from sjorovaron.server.security import connection_limits
from sjorovaron.server.tables import server_table
from tests.server.matches import BOATS, Match, refusal
from tests.servers import eventually, hear, hosted, listening

THREE = [{"name": "Åsa"}, {"name": "Bo"}, {"name": "Cleo"}]


def each(game, key):
    return [seat[key] for seat in game.company()["seats"]]


def test_a_stand_in_plays_for_whoever_is_away_and_gives_the_seat_back_when_he_comes(client):
    game = Match.start(client)
    game.command(0, "stand_in", pirate="markisen")
    assert len(eventually(lambda: game.look(0)["legal"])) == 5
    assert each(game, "stand_in") == [None, "away"]
    with listening(client, game.id, [game.tokens[1]]) as socket:
        eventually(lambda: each(game, "stand_in") == [None, None])
        kinds = [line["kind"] for line in hear(socket)["talk"]]
        assert kinds in (["stood_in"], ["stood_in", "returned"])
    while (seen := game.look(0))["legal"]:
        game.act(0, seen["legal"][0])
    assert game.look(1)["legal"] != []


def test_whoever_is_there_but_idle_must_ask_for_his_seat(client):
    game = Match.start(client)
    with listening(client, game.id, [game.tokens[1]]) as socket:
        hear(socket)
        game.command(0, "stand_in", pirate="markisen")
        assert hear(socket)["report"]["legal"] == []
    with listening(client, game.id, [game.tokens[1]]) as socket:
        hear(socket)
        assert each(game, "stand_in") == [None, "idle"]
    game.command(1, "return")
    assert each(game, "stand_in") == [None, None]


def test_the_last_person_gets_no_stand_in_and_no_clock_or_the_bots_would_finish_the_game(client):
    game = Match.start(client, clock=60)
    game.command(1, "stand_in", pirate="markisen")
    assert refusal(game.try_command(0, "stand_in", pirate="hook")) == (409, "last_person")
    eventually(lambda: game.look(0)["legal"])
    assert game.look(0)["seconds_left"] is None


def test_there_is_no_clock_unless_it_is_asked_for(client, storage):
    game = Match.start(client)
    assert (game.look()["seconds_left"], storage.read(game.id).deadline) == (None, None)


def test_the_clock_runs_for_a_whole_turn_and_chat_does_not_restart_it(client, storage):
    def deadline():
        return storage.read(game.id).deadline

    game = Match.start(client, clock=3600)
    game.act(1, BOATS[0])
    picking = deadline()
    game.act(0, BOATS[1])
    turn = deadline()
    go = game.act(0, "walk").json()["legal"][0]
    game.command(0, "say", text="wait")
    assert picking < turn == deadline()
    game.act(0, go)
    if game.look(0)["legal"]:
        game.act(0, "end")
    assert deadline() > turn
    assert 3000 < game.look()["seconds_left"] <= 3600


def test_the_clock_calls_a_stand_in_once_though_nobody_is_connected_and_the_server_is_new(storage, quick_scheduler):
    with hosted(storage) as client:
        game = Match.start(client, clock=2)
    with hosted(storage):
        eventually(lambda: len(storage.read(game.id).actions) == 2)
    [line] = storage.read(game.id).chat
    assert (line.kind, line.who, line.whom.name) == ("stood_in", None, "Bo")


def test_a_power_cut_costs_nobody_his_turn(storage, quick_scheduler, monkeypatch):
    with hosted(storage) as client:
        game = Match.start(client, clock=3600)
    with storage.engine.begin() as db:
        db.exec_driver_sql(f"UPDATE games SET deadline = {time.time() - 1} WHERE id = '{game.id}'")
    monkeypatch.setattr("sjorovaron.server.tables.scheduler.GRACE_SECONDS", 3600)
    with hosted(storage) as client, listening(client, game.id) as socket:
        eventually(lambda: hear(socket, "report")["report"]["seconds_left"] > 3000)
        assert Match(client, game.id, game.tokens).act(1, BOATS[0]).status_code == 200
    assert storage.read(game.id).chat == []


def test_an_absent_hosts_powers_pass_to_a_player_who_is_there_and_come_back_with_him(client, monkeypatch):
    monkeypatch.setattr(server_table, "DEPUTY_SECONDS", 0.05)
    game = Match.start(client, seats=THREE)
    with listening(client, game.id, [game.tokens[2]]):
        eventually(lambda: each(game, "host") == [True, False, True])
        game.command(2, "stand_in", pirate="hook")
    with listening(client, game.id, [game.tokens[1]]):
        eventually(lambda: each(game, "host") == [True, True, False])
        with listening(client, game.id, [game.tokens[0]]):
            eventually(lambda: each(game, "host") == [True, False, False])
            assert refusal(game.try_command(1, "end")) == (403, "not_the_host")


def test_a_host_who_has_walked_away_from_his_open_page_is_absent_too(client, monkeypatch):
    monkeypatch.setattr(server_table, "DEPUTY_SECONDS", 0.05)
    game = Match.start(client)
    game.act(1, BOATS[0])
    with listening(client, game.id, [game.tokens[0]]), listening(client, game.id, [game.tokens[1]]):
        for answer in (lambda: game.command(0, "phrase", phrase="back_soon"), lambda: game.act(0, BOATS[1])):
            game.command(1, "nudge")
            eventually(lambda: each(game, "host") == [True, True])
            answer()
            eventually(lambda: each(game, "host") == [True, False])
        game.command(1, "nudge")
        eventually(lambda: each(game, "host") == [True, True])
        game.command(1, "stand_in", pirate="hook")
        eventually(lambda: game.look(1)["legal"])
        assert each(game, "host") == [True, True]
        game.command(0, "return")
        eventually(lambda: each(game, "host") == [True, False])


def test_when_the_last_who_is_there_leaves_the_game_waits_for_those_who_are_away(client):
    game = Match.start(client)
    game.command(0, "stand_in", pirate="markisen")
    game.command(0, "leave")
    assert eventually(lambda: game.look(1)["legal"])
    assert (each(game, "stand_in"), each(game, "host")) == ([None, None], [False, True])


def test_a_reload_does_not_cost_the_host_his_powers(client):
    game = Match.start(client)
    with listening(client, game.id, [game.tokens[1]]) as socket:
        hear(socket)
        assert refusal(game.try_command(1, "end")) == (403, "not_the_host")


@pytest.mark.parametrize(("seat", "answer"), [(0, 200), (1, 409)])
def test_a_nudge_goes_to_whoever_else_is_to_act(client, storage, seat, answer):
    game = Match.start(client)
    assert game.try_command(seat, "nudge").status_code == answer
    assert [(said.who.name, said.whom.name) for said in storage.read(game.id).chat] == [("Åsa", "Bo")] * (not seat)


def test_whoever_had_lost_his_network_when_he_was_taken_for_idle_is_away_once_that_is_noticed(client, monkeypatch):
    monkeypatch.setattr(server_table, "RELOAD_SECONDS", 0.05)
    game = Match.start(client, seats=THREE)
    with listening(client, game.id, game.tokens[1:]) as socket:
        hear(socket)
        game.command(0, "stand_in", pirate="markisen")
        game.command(2, "stand_in", pirate="tjo-pang")
        assert each(game, "stand_in") == [None, "idle", "idle"]
    eventually(lambda: each(game, "stand_in") == [None, "away", "idle"])
    with listening(client, game.id, game.tokens[1:]):
        eventually(lambda: each(game, "stand_in") == [None, None, "idle"])


def test_a_connection_that_answers_no_ping_is_seen_to_be_lost(client, monkeypatch):
    game = Match.start(client)
    monkeypatch.setattr(connection_limits, "PING_SECONDS", 0.2)
    with listening(client, game.id, [game.tokens[1]]) as socket:
        hear(socket)
        monkeypatch.setattr(socket.protocol, "data_to_send", list)
        with pytest.raises(ConnectionClosed, match="keepalive"):
            socket.recv(timeout=19)  # uvicorn's own first ping would come later
    eventually(lambda: each(game, "here") == [False, False])
