"""Whoever has no page open is told that it is his turn."""

import time

import pytest

from sjorovaron.server.push import turn_messages
from sjorovaron.server.push.services import service_of
from sjorovaron.server.tables import server_table
from tests.push_service import push_service
from tests.server.matches import BOATS, Match, refusal
from tests.servers import bearer, eventually, hear, hosted, listening, sql, storage_at

MOMENT = 0.1


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(server_table, "RELOAD_SECONDS", MOMENT)
    with push_service() as service:
        yield service


@pytest.fixture
def sender(storage, service, no_errors_logged):
    with hosted(storage, push_services=[service.url], public_url="https://pirates.test/our/") as client:
        yield client


def subscribe(game, service, seat=0, language="en", **changed):
    body = {"tokens": [game.tokens[seat]], **service.subscription, **changed}
    return game.client.post(f"{game.path}/subscription", json=body, headers={"Accept-Language": language})


def key_of(client):
    return client.get("/api/push/key").json()["key"]


def awaiting_the_subscriber(client, service, **more):
    """Seat 1 picks the first boat, and then the subscriber in seat 0 the other."""
    game = Match.start(client)
    assert subscribe(game, service, **more).status_code == 204
    game.act(1, BOATS[0])
    return game


def play_turn(game, seat):
    while legal := game.look(seat)["legal"]:
        game.act(seat, "end" if "end" in legal else legal[0]).raise_for_status()


def nothing_comes(service):
    time.sleep(5 * MOMENT)
    return service.requests.empty()


def test_one_message_a_turn_comes_in_his_language_with_no_secret_and_only_while_he_has_no_page_open(sender, service):
    game = awaiting_the_subscriber(sender, service, language="sv")
    words = {"title": "Din tur i Sjörövarön", "body": "Besättningen väntar: Skäret"}
    assert service.receive(key_of(sender)) == words | {"game": game.look()["commitment"]}

    with listening(sender, game.id, game.tokens[:1]) as page:  # he looks, and leaves it for later
        hear(page)
    game.command(1, "say", text="Well?")
    assert nothing_comes(service)

    with listening(sender, game.id, game.tokens[:1]) as page:
        hear(page)
        game.act(0, BOATS[1])
        assert game.look(0)["legal"]
        assert nothing_comes(service)
    assert service.receive(key_of(sender))  # his phone fell asleep with the page open
    play_turn(game, 0)
    assert nothing_comes(service)
    play_turn(game, 1)
    assert service.receive(key_of(sender))


def test_it_holds_in_the_rematch_but_not_for_a_seat_that_has_changed_hands_or_a_deleted_game(sender, service, storage):
    game = Match.start(sender)
    subscribe(game, service)
    game.command(0, "end")
    rematch = Match(
        sender, sender.post(f"{game.path}/rematch", headers=bearer(game.tokens[0])).json()["id"], game.tokens
    )
    assert service.receive(key_of(sender))["game"] == rematch.look()["commitment"]

    other = Match.start(sender)
    other.act(1, BOATS[0])
    subscribe(other, service, seat=1)
    other.tokens[1] = other.sit(**{"pass": other.command(1, "move")["pass"]}).json()["token"]
    other.act(0, BOATS[1])
    play_turn(other, 0)
    assert nothing_comes(service)
    storage.delete([game.id, rematch.id])
    assert sql(storage, "SELECT * FROM subscriptions") == []


def test_two_servers_have_one_key_which_outlasts_them_and_send_one_message(storage, service):
    with (
        hosted(storage, push_services=[service.url]) as one,
        storage_at(str(storage.engine.url)) as the_same,
        hosted(the_same, push_services=[service.url]) as other,
    ):
        key, game = key_of(one), Match.start(one)
        subscribe(game, service)
        with listening(other, game.id) as onlooker:
            hear(onlooker)
            game.act(1, BOATS[0])
            hear(onlooker, "steps")
            assert service.receive(key_of(other))
            assert nothing_comes(service)
    with hosted(storage) as later:
        assert key_of(later) == key


@pytest.mark.parametrize(("status", "kept"), [(410, 0), (404, 0), (500, 1), (307, 1), (302, 1)])
def test_a_gone_subscription_is_dropped_and_no_redirect_is_followed(sender, service, storage, caplog, status, kept):
    service.status = status
    awaiting_the_subscriber(sender, service)
    service.receive(key_of(sender))
    eventually(lambda: f"status {status}" in caplog.text or not sql(storage, "SELECT * FROM subscriptions"))
    assert len(sql(storage, "SELECT * FROM subscriptions")) == kept
    assert service.requests.empty()
    assert "/push/one" not in caplog.text


def test_moves_are_taken_while_every_sender_waits_for_a_slow_service(sender, service):
    service.answering.clear()
    games = [awaiting_the_subscriber(sender, service) for _ in range(turn_messages.SENDERS + 2)]
    eventually(lambda: service.requests.qsize() == turn_messages.SENDERS)
    assert {game.act(0, BOATS[1]).status_code for game in games} == {200}
    assert service.requests.qsize() == turn_messages.SENDERS


def test_what_cannot_be_sent_to_is_refused_and_whoever_switches_off_is_forgotten(sender, service, storage):
    game = Match.start(sender)
    with push_service() as unnamed:
        assert refusal(subscribe(game, unnamed)) == (422, "unknown_push_service")
    assert refusal(subscribe(game, service, p256dh="B" * 87)) == (422, "bad_push_keys")
    assert refusal(subscribe(game, service, tokens=["another"])) == (401, "unknown_token")
    assert sql(storage, "SELECT * FROM subscriptions") == []
    subscribe(game, service)
    sender.post("/api/push/unsubscribe", json={"endpoint": service.subscription["endpoint"]}).raise_for_status()
    game.act(1, BOATS[0])
    assert nothing_comes(service)


def test_a_service_that_the_host_no_longer_names_is_not_sent_to(service, storage):
    with hosted(storage, push_services=[service.url]) as before:
        subscribe(game := Match.start(before), service)
    with hosted(storage) as stricter:
        Match(stricter, game.id, game.tokens).act(1, BOATS[0])
        eventually(lambda: sql(storage, "SELECT * FROM subscriptions WHERE told != ''"))
        assert nothing_comes(service)


def test_a_server_without_the_extra_says_so(storage, service, monkeypatch):
    monkeypatch.setattr(turn_messages, "find_spec", lambda _: None)
    with hosted(storage, push_services=[service.url]) as client:
        assert key_of(client) is None
        assert refusal(subscribe(Match.start(client), service)) == (409, "push_not_installed")


def test_only_the_browsers_own_services_are_known():
    """Nothing is sent here."""
    known = ("fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com", "db5p.notify.windows.com")
    for host in known:
        assert service_of(f"https://{host}/a/b?c=d", ()) == f"https://{host}"
        alike = (f"{host}.test/", f"{host}@other.test/", f"other.test#{host}/", f"other.test\\.{host}/", f"{host}:444/")
        assert [
            each for each in (*alike, f"{host}/a b", f"{host}/a\n", host) if service_of(f"https://{each}", ())
        ] == []
        assert service_of(f"http://{host}/a", ()) is None
    assert service_of("https://notpush.apple.com/a", ()) is None
