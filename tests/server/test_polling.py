"""Long polling, for those whose WebSockets are blocked."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx

from sjorovaron.server.tables import long_polls, server_table
from tests.server.matches import BOATS, Match, Poller, refusal
from tests.servers import bearer, client_for, eventually, hear, hosted, listening


def here(game):
    company = game.company()
    return [seat["here"] for seat in company["seats"]], company["onlookers"]


def test_a_poll_is_told_just_what_a_socket_is_told_from_the_lobby_on(client):
    game = Match.lobby(client, "Åsa", "Bo", draw_lots=False)
    poller = Poller(game, tokens=game.tokens[1:])

    def play_to_an_undo():
        while not (seen := game.look(game.look()["state"]["to_act"]))["may_undo"]:
            seat = seen["yours"][0]
            game.act(seat, next((each for each in seen["legal"] if each.startswith("go")), seen["legal"][0]))
            assert poller.poll(wait=True) == hear(socket)
        game.act(seen["yours"][0], "undo")

    with listening(client, game.id, game.tokens[1:]) as socket:
        assert hear(socket) == poller.poll()
        for happening in (
            lambda: game.command(0, "say", text="Hej"),
            lambda: game.command(0, "start"),
            lambda: game.command(0, "pause"),
            lambda: game.command(0, "resume"),
            play_to_an_undo,
            lambda: game.command(0, "reissue", pirate="markisen"),
        ):
            happening()
            assert poller.poll(wait=True) == hear(socket)
            assert poller.poll() is None


def test_steps_between_two_polls_are_all_told_or_else_the_whole_story(client, monkeypatch):
    monkeypatch.setattr(server_table, "STEPS_KEPT", 2)
    game = Match.start(client)
    keen, slow = Poller(game), Poller(game)
    for poller in (keen, keen, slow):
        poller.poll()
    game.act(1, BOATS[0])
    game.act(0, BOATS[1])
    assert [step["version"] for step in keen.poll()["steps"]] == [2, 3]
    game.act(0, "walk")
    assert slow.poll()["story"][-1]["type"] == keen.poll()["steps"][-1]["events"][-1]["type"]


def test_a_poll_is_held_until_there_is_news_or_the_game_is_gone(client, monkeypatch):
    monkeypatch.setattr(long_polls, "HOLD_SECONDS", 3600)
    game = Match.start(client)
    (poller := Poller(game)).poll()
    with ThreadPoolExecutor(1) as thread:
        held = thread.submit(poller.poll, wait=True)
        assert here(game) == ([False, False], 1)
        game.command(0, "say", text="Hej")
        assert held.result()["talk"][0]["text"] == "Hej"
        held = thread.submit(poller.try_poll, wait=True)
        client.delete(game.path, headers=bearer(game.tokens[0]))
        assert refusal(held.result()) == (404, "no_such_game")


def test_he_is_connected_between_his_polls_and_away_after_the_last(client, monkeypatch):
    game = Match.start(client)
    game.command(0, "stand_in", pirate="markisen")
    poller = Poller(game, tokens=game.tokens[1:])
    poller.poll()
    eventually(lambda: game.company()["seats"][1]["stand_in"] is None)
    assert here(game) == ([False, True], 0)
    monkeypatch.setattr(long_polls, "LINGER_SECONDS", 0)
    poller.poll()
    eventually(lambda: here(game) == ([False, False], 0))


def test_pollers_and_sockets_share_one_limit_and_a_stop_waits_for_no_poll(storage, no_errors_logged, monkeypatch):
    monkeypatch.setattr(long_polls, "HOLD_SECONDS", 3600)
    with ThreadPoolExecutor(1) as thread, ExitStack() as clients, hosted(storage, limit_factor=2 / 500) as client:
        game = Match.start(clients.enter_context(client_for(client.base_url)))
        poller = Poller(game)
        with listening(client, game.id, game.tokens) as socket:
            hear(socket)
            assert (bool(poller.poll()), poller.poll()) == (True, None)
            assert refusal(Poller(game).try_poll()) == (429, "too_many_connections")
        eventually(lambda: not any(here(game)[0]))
        poller.poll()
        held = thread.submit(poller.try_poll, wait=True)
        here(game), here(game)
    assert isinstance(held.exception(), httpx.TransportError)
