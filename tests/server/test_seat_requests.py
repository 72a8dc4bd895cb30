"""Whoever has lost his token asks for his seat."""

import pytest

from sjorovaron.server.tables import server_table
from tests.server.matches import BOATS, Match, refusal
from tests.servers import bearer, eventually, hear, listening


def requests(game):
    return [seat["request"] for seat in game.company()["seats"]]


@pytest.mark.parametrize("in_a_lobby", [False, True])
def test_a_grant_moves_the_seat_and_shuts_every_other_way_in(client, in_a_lobby):
    game = Match.lobby(client, "Åsa", "Bo") if in_a_lobby else Match.start(client)
    written = game.command(1, "move")["pass"]
    number = game.ask_for("markisen").json()["number"]
    assert requests(game) == [None, number]
    assert game.company(2)["cause"] == "unknown_token"
    assert refusal(game.try_command(1, "grant", pirate="markisen", number=number)) == (403, "not_the_host")
    with listening(client, game.id, [game.tokens[1]]) as old:
        hear(old)
        game.command(0, "grant", pirate="markisen", number=number)
        news = hear(old)
    assert (news["seats"], news["talk"][0]["kind"], requests(game)) == ([None], "claimed", [None, None])
    assert (game.company(2)["yours"], game.company()["seats"][1]["name"]) == ([1], "Bo")
    assert refusal(game.sit(**{"pass": written})) == (401, "unknown_pass")


def test_a_host_who_has_lost_his_token_gets_his_seat_and_his_powers_from_the_deputy(client, storage, monkeypatch):
    monkeypatch.setattr(server_table, "DEPUTY_SECONDS", 0.05)
    game = Match.start(client)
    number = game.ask_for("hook").json()["number"]
    with listening(client, game.id, [game.tokens[1]]):
        eventually(lambda: game.try_command(1, "grant", pirate="hook", number=number).is_success)
        with listening(client, game.id, [game.tokens[2]]):
            eventually(lambda: [seat["host"] for seat in game.company()["seats"]] == [True, False])
    said = [(line.kind, line.who.name) for line in storage.read(game.id).chat]
    assert said[:3] == [("deputy", "Bo"), ("claimed", "Åsa"), ("host_back", "Åsa")]


def test_a_stranger_cannot_swap_his_request_in_or_keep_on_asking(own_client, storage):
    game = Match.start(own_client, seats=[{"name": "Åsa"}, {"bot": "mate"}, {"name": "Bo"}])
    first = game.ask_for("tjo-pang").json()["number"]
    assert refusal(game.ask_for("tjo-pang")) == (409, "already_requested")
    assert refusal(game.ask_for("markisen")) == (409, "not_a_person")
    assert refusal(game.try_command(0, "grant", pirate="tjo-pang", number=first + 1)) == (409, "no_such_request")
    game.command(0, "refuse", pirate="tjo-pang", number=first)
    assert refusal(game.act(3, BOATS[0])) == (401, "unknown_token")
    for _ in range(7):
        game.ask_for("hook").raise_for_status()
        own_client.delete(f"{game.path}/seat-requests", headers=bearer(game.tokens[-1])).raise_for_status()
    assert refusal(game.ask_for("hook")) == (429, "too_many_seat_requests")
    assert (requests(game), storage.read(game.id).chat) == ([None] * 3, [])
    assert game.act(2, BOATS[0]).is_success
    assert Match.start(own_client).ask_for("hook").is_success
