"""Friends behind a proxy that lets no WebSocket through, and that sends their requests to two servers in turn."""

import pytest
from playwright.sync_api import expect

from tests.blocking_proxy import blocking_proxy
from tests.browser.friends import SMALL, card, choice, play_out_by_http
from tests.hosting.services import running_postgres
from tests.server.matches import Match
from tests.servers import Server, client_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_postgres() as postgres, Server(tmp_path_factory.mktemp("one"), database=postgres.url()) as server:
        yield server


@pytest.fixture(scope="module")
def proxy(server, tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("other"), database=server.database) as other,
        blocking_proxy(server.port, other.port) as proxy,
    ):
        yield proxy


@pytest.fixture
def base_url(proxy):
    return proxy.url


def say(player, text):
    player.page.fill("#chat-text", text)
    player.page.keyboard.press("Enter")


def test_two_namesakes_meet_talk_and_play_a_whole_game(visit, proxy, size):
    with client_for(proxy.url) as client:
        lobby = Match.lobby(client, rules={"hit_faces": 4})
        players = one, other = visit(SMALL), visit(SMALL)
        for player, proxy.upgrades in zip(players, ("refused", "hanging"), strict=True):
            lobby.sit(name="Åsa")
            player.page.goto(f"/games/{lobby.id}#seat={lobby.tokens[-1]}).")
            expect(player.page.locator("#contribution")).to_have_attribute("data-status", "added")
        say(other, "Ahoy")
        expect(one.page.locator("#chat-messages li")).to_have_text(["Åsa (Markisen) Ahoy"])

        proxy.upgrades = "stripped"
        other.page.fill("#chat-text", "Wait for m")
        lobby.command(0, "start")
        other.wait_for_turn()
        expect(other.page.locator("#chat-text")).to_have_value("Wait for m")
        expect(one.page.locator("#prompt")).to_have_text("Waiting for Åsa (Markisen)")
        expect(card(one.page, 1).get_by_role("img", name="Connected")).to_be_visible()
        say(one, "Good luck")
        expect(other.page.locator("#chat-messages li")).to_have_text(["Åsa (Markisen) Ahoy", "Åsa (Hook) Good luck"])

        while not (game := one.game).over and size(game.snapshot()["round"] < 2, True):
            players[game.to_act].play(choice(game))
        if not game.over:
            lobby.command(1, "stand_in", pirate="markisen")
            play_out_by_http(players, proxy.url)
    for player in players:
        expect(player.page.locator("#ending[open]")).to_be_visible()
        expect(player.page.locator("#offline")).to_be_hidden()
        # Chromium itself reports a socket that is turned away, and no page can stop it.
        player.errors[:] = [error for error in player.errors if "WebSocket connection" not in error]
