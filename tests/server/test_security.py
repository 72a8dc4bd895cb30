"""The checks of Host, Origin and password, and the limits on what one client may take."""

import json
import socket
from contextlib import ExitStack, suppress
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from sjorovaron.server import run_server
from sjorovaron.server.config import read_public_url
from sjorovaron.server.security import connection_limits, password, rate_limits
from tests.server.matches import TWO_PEOPLE, Match, refusal
from tests.servers import bearer, eventually, hear, hosted, listening, sql

CLUB = {"public_url": "https://club.example/pirates/"}


def open_socket(client):
    return socket.create_connection((client.base_url.host, client.base_url.port), timeout=60)


def upgrade(client, id, host, origin=None):
    with connect(f"ws://{host}/api/games/{id}/live", sock=open_socket(client), origin=origin) as live:
        live.send("{}")
        return hear(live)


@pytest.mark.parametrize(
    ("config", "host", "answered"),
    [
        ({}, "localhost:1699", True),
        ({}, "192.168.0.7", True),
        ({}, "attic.local", False),
        ({}, "127.0.0.1.evil.example", False),
        ({"beyond_loopback": True}, "attic.local:1699", True),
        ({"beyond_loopback": True}, "attic", True),
        ({"beyond_loopback": True}, "evil.example", False),
        (CLUB, "Club.example", True),
        (CLUB, "club.example.evil.example", False),
    ],
)
def test_the_host_is_checked_on_the_live_connection_too(storage, config, host, answered):
    with hosted(storage, **config) as client:
        game = Match.start(client)
        response = client.get(game.path, headers={"Host": host})
        if answered:
            assert response.json() == upgrade(client, game.id, host)["report"]
        else:
            assert refusal(response) == (400, "unknown_host")
            with pytest.raises(InvalidStatus, match="403"):
                upgrade(client, game.id, host)


@pytest.mark.parametrize("host", ["", "[", "a@localhost", "localhost/x", "localhost#.evil.example"])
def test_a_host_that_is_no_name_is_refused(client, host):
    assert refusal(client.get("/healthz", headers={"Host": host})) == (400, "unknown_host")


def test_the_origin_is_checked_on_the_live_connection_too(storage):
    with hosted(storage, **CLUB) as client:
        game, host = Match.start(client), client.base_url.netloc.decode()
        for ours in (f"http://{host}", "https://club.example"):
            assert client.post("/api/games", json=TWO_PEOPLE, headers={"Origin": ours}).status_code == 201
            assert upgrade(client, game.id, host, ours)["report"]
        for other in ("https://evil.example", "https://club.exam", "http://127.0.0.1:1", "null"):
            assert refusal(client.post("/api/games", json=TWO_PEOPLE, headers={"Origin": other}))[1] == "foreign_origin"
            with pytest.raises(InvalidStatus, match="403"):
                upgrade(client, game.id, host, other)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("HTTPS://Club.Example:443/Pirates", "https://club.example/Pirates/"),
        (" http://[2001:db8::1]:8080 ", "http://[2001:db8::1]:8080/"),
        ("https://sjö.example", "https://xn--sj-gka.example/"),
    ],
)
def test_a_public_address_is_read_as_a_browser_writes_it(typed, read):
    assert read_public_url(typed) == read


def test_a_password_is_for_starting_a_game_and_not_for_joining_one(storage):
    with hosted(storage, password="räka 🦐", limit_factor=0.1) as client:
        right, wrong = ({password.HEADER: quote(word)} for word in ("räka 🦐", "parrot"))
        for path, body in (("/api/games", TWO_PEOPLE), ("/api/lobbies", {}), ("/api/replays", {})):
            assert refusal(client.post(path, json=body)) == (403, "password_needed")
            assert refusal(client.post(path, json=body, headers=wrong)) == (403, "wrong_password")
        assert Match(client, client.post("/api/lobbies", json={}, headers=right).json()["id"], []).sit().is_success
        assert [client.post("/api/lobbies", json={}, headers=wrong).status_code for _ in range(4)][2:] == [403, 429]
        assert refusal(client.post("/api/lobbies", json={}, headers=right)) == (429, "too_many_guesses")
    assert len(storage.listings()) == 1


def test_a_school_class_behind_one_address_meets_no_limit(own_client):
    with ExitStack() as classroom:
        for _ in range(6):
            lobby = Match.lobby(own_client, *"abcdef")
            for token in lobby.tokens:
                assert own_client.get("/api/codes/BBB-BBB-BBB").status_code == 404
                assert hear(classroom.enter_context(listening(own_client, lobby.id, [token])))["seats"] != [None]


def test_requests_and_messages_share_one_rate_limit(storage):
    with hosted(storage, limit_factor=10 / 30_000) as client:
        game = Match.start(client)
        with listening(client, game.id) as live:
            for _ in range(8):
                live.send('{"ping": true}')
                hear(live, "pong")
            live.send('{"ping": true}')
            with pytest.raises(ConnectionClosed, match="4429"):
                hear(live)
        assert refusal(client.get("/")) == (429, "too_many_requests")


def test_a_seat_cannot_flood_the_table(storage):
    with hosted(storage, limit_factor=0.05) as client:
        game = Match.start(client)
        assert [game.try_command(0, "nudge").status_code for _ in range(4)] == [200, 200, 200, 429]
        game.command(1, "phrase", phrase="sorry")


def test_live_connections_are_counted_and_given_back(storage):
    with hosted(storage, limit_factor=2 / 500) as client:
        game = Match.start(client)
        with listening(client, game.id) as first, listening(client, game.id) as second:
            hear(first), hear(second)
            with pytest.raises(ConnectionClosed, match="4429"), listening(client, game.id) as third:
                hear(third)
        eventually(lambda: game.company()["onlookers"] == 0)
        with listening(client, game.id) as again:
            assert hear(again)["report"]


def test_a_message_that_is_too_large_ends_the_connection(client):
    with listening(client, Match.start(client).id) as live:
        hear(live)
        live.send(" " * (rate_limits.MAX_BODY + 1))
        with pytest.raises(ConnectionClosed):
            hear(live)


def test_one_home_is_one_client_whichever_of_its_ipv6_addresses_it_uses():
    assert rate_limits.network_of("2001:db8:0:1::5") == rate_limits.network_of("2001:db8:0:1:f::9")
    assert rate_limits.network_of("2001:db8:0:1::5") != rate_limits.network_of("2001:db8:0:2::5")
    assert rate_limits.network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_too_many_connections_are_refused_before_any_request(storage, monkeypatch):
    monkeypatch.setattr(run_server, "CONNECTIONS", 2)
    with hosted(storage) as client:
        with open_socket(client), open_socket(client), open_socket(client) as third:
            assert third.recv(12) == b"HTTP/1.1 429"

        def let_in():
            with open_socket(client) as connection, suppress(ConnectionError):
                connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
                return connection.recv(12) == b"HTTP/1.1 200"

        eventually(let_in)


@pytest.mark.parametrize(
    "said", [b"", b"GET / HT", b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"]
)
def test_a_client_who_never_finishes_his_request_is_dropped(client, monkeypatch, said):
    monkeypatch.setattr(connection_limits, "TIMEOUT_SECONDS", 0.1)
    with open_socket(client) as connection, suppress(ConnectionError):
        connection.sendall(said)
        assert connection.recv(1) == b""


def test_a_reader_who_reads_nothing_holds_nobody_up_and_is_dropped(storage, monkeypatch):
    def narrow(self, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        transport.set_write_buffer_limits(4096)
        protocols.append(self)
        plain(self, transport)

    protocols, plain = [], connection_limits.LimitedWebSocket.connection_made
    monkeypatch.setattr(connection_limits.LimitedWebSocket, "connection_made", narrow)
    with hosted(storage, limit_factor=100) as client, socket.socket() as connection:
        game = Match.start(client)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.connect((client.base_url.host, client.base_url.port))
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13"
        head = f"GET {game.path}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n{key}"
        connection.sendall(f"{head}\r\n\r\n".encode())
        assert connection.recv(12) == b"HTTP/1.1 101"
        connection.sendall(b"\x81\x82\0\0\0\0{}")
        eventually(lambda: game.company()["onlookers"])
        with listening(client, game.id) as keen:
            hear(keen)
            for number in range(600):
                game.command(0, "resume" if number % 2 else "pause")
                assert hear(keen, "talk")["talk"][-1]["number"] == number + 1
                # The kernel finds room for a little more now and then, so he is not stuck at every moment.
                if stuck := number >= 59 and not protocols[0].writable.is_set():
                    break
        assert stuck
        assert protocols[0].transport.get_write_buffer_size() < 16_000  # the rest waits in the table, taking no room
        monkeypatch.setattr(connection_limits, "MAX_UNSENT", 16_000)
        with suppress(ConnectionError):
            connection.sendall((b"\x89\xfd\0\0\0\0" + b"x" * 125) * 200)  # pings, whose answers he does not read either
        eventually(lambda: game.company()["onlookers"] == 0)


def test_no_secret_is_stored_in_the_clear_or_logged(client, storage, caplog):
    caplog.set_level("INFO", "sjorovaron")
    lobby = Match.lobby(client, "Åsa", "Bo")
    written = lobby.command(0, "move")["pass"]
    lobby.command(0, "start")
    client.get(lobby.path, headers=bearer(written))
    with storage.engine.connect() as db:
        stored = json.dumps(list(db.connection.driver_connection.iterdump()))
    ours = "\n".join(entry.getMessage() for entry in caplog.records if not entry.name.startswith("httpx"))
    assert lobby.id[:8] in ours
    assert [secret for secret in (*lobby.tokens, written) if secret in stored + ours] == []
    assert lobby.id not in ours


def test_tokens_are_not_stored(client, storage):
    game = Match.start(client)
    assert all(token not in str(sql(storage, "SELECT * FROM seats")) for token in game.tokens)
