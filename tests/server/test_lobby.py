import pytest

from sjorovaron.table import record
from sjorovaron.table.commands import lobby as lobby_commands
from tests.server.matches import Match, refusal
from tests.servers import bearer, eventually, hear, hosted, listening


def seated(match):
    return [(seat["pirate"], seat["name"] or seat["bot"], seat["host"]) for seat in match.company()["seats"]]


def test_friends_sit_down_and_the_host_fills_the_rest_and_starts(client):
    lobby = Match.lobby(client, "Åsa")
    assert lobby.sit(name="Bo", pirate="svullo").json()["pirate"] == "svullo"
    lobby.command(0, "add_bot", bot="mate")
    lobby.command(1, "change", name="Bosse", pirate="hannibal")
    assert seated(lobby) == [("hook", "Åsa", True), ("hannibal", "Bosse", False), ("markisen", "mate", False)]
    assert refusal(client.get(lobby.path)) == refusal(lobby.act(0, "walk", version=0)) == (409, "not_begun")
    with listening(client, lobby.id, [lobby.tokens[1]]) as socket:
        assert "report" not in hear(socket)
        lobby.command(0, "start")
        begun = hear(socket)
    assert (begun["company"]["stage"], begun["story"][0]["type"]) == ("playing", "map_dealt")
    assert len(eventually(lambda: lobby.look(1)["legal"])) == 5
    assert refusal(lobby.sit()) == refusal(lobby.try_command(0, "start")) == (409, "has_begun")


def test_a_token_goes_to_its_own_device_alone(client):
    lobby = Match.lobby(client, "Åsa")
    with listening(client, lobby.id, lobby.tokens) as socket:
        hear(socket)
        token = lobby.sit(name="Bo").json()["token"]
        assert token not in socket.recv(timeout=60) + str(lobby.company(0)) + str(lobby.company(1))


def test_what_cannot_be_is_refused(client):
    lobby = Match.lobby(client, "Åsa")
    assert refusal(lobby.try_command(0, "start")) == (409, "too_few_seats")
    assert refusal(lobby.sit(pirate="hook")) == (409, "pirate_is_taken")
    assert [lobby.sit().status_code for _ in range(5)] == [201] * 5
    assert refusal(lobby.sit()) == refusal(lobby.try_command(0, "add_bot", bot="mate")) == (409, "table_is_full")
    assert refusal(lobby.try_command(1, "change", name=None, pirate="hook")) == (409, "pirate_is_taken")
    assert refusal(lobby.try_command(0, "terms", island="atlantis")) == (422, "malformed")
    assert refusal(lobby.try_command(0, "mutiny")) == (422, "malformed")
    assert refusal(lobby.try_command(0, "pause")) == (409, "not_begun")


@pytest.mark.parametrize(
    "command",
    [
        {"order": "add_bot", "bot": "mate"},
        *({"order": command, "pirate": "hook"} for command in ("free", "reissue", "stand_in")),
        {"order": "terms", "free_talk": False},
        {"order": "start"},
        {"order": "end"},
    ],
    ids=lambda command: command["order"],
)
def test_the_hosts_commands_are_his_alone(client, command):
    lobby = Match.lobby(client, "Åsa", "Bo")
    before = lobby.company()
    assert refusal(lobby.try_command(1, **command)) == (403, "not_the_host")
    assert refusal(client.post(f"{lobby.path}/orders", json=command)) == (401, "no_token")
    assert lobby.company() == before


def test_the_host_changes_the_settings_and_only_those_that_he_names(client, storage):
    lobby = Match.lobby(client, "Åsa", "Bo", clock=60)
    lobby.command(0, "terms", island="kidd", rules={"hit_faces": 3})
    lobby.command(0, "terms", free_talk=False)
    lobby.command(0, "start")
    assert refusal(lobby.try_command(0, "terms", rules={"hit_faces": 5})) == (409, "has_begun")
    setup = storage.read(lobby.id).setup
    assert (setup.island.name["en"], setup.rules.hit_faces) == (lobby.look()["island"]["en"], 3)
    assert (setup.island.name["sv"] != "Skäret", setup.settings.clock, setup.settings.free_talk) == (True, 60, False)
    lobby.command(0, "terms", clock=None)
    assert (lobby.company()["clock"], lobby.look()["seconds_left"]) == (None, None)


def test_when_the_host_leaves_the_next_person_is_host(client):
    lobby = Match.lobby(client, "Åsa")
    lobby.command(0, "add_bot", bot="mate")
    lobby.sit(name="Bo")
    lobby.command(0, "leave")
    assert seated(lobby) == [("markisen", "mate", False), ("tjo-pang", "Bo", True)]
    lobby.command(1, "leave")
    lobby.sit(name="Cleo")
    lobby.command(2, "free", pirate="markisen")
    assert seated(lobby) == [("hook", "Cleo", True)]


def test_every_devices_contribution_goes_into_the_dice_under_the_commitment_that_it_saw(client, monkeypatch):
    monkeypatch.setattr(lobby_commands, "MAX_CONTRIBUTIONS", 3)
    lobby = Match.lobby(client, "Åsa", "Bo", "Cleo")
    commitment, mine = lobby.company()["commitment"], ["a1" * 16, "b2" * 32, "c3" * 16]
    for seat in (0, 1, 1, 2):
        lobby.command(seat, "contribute", bytes=mine[seat])
    assert refusal(lobby.try_command(0, "contribute", bytes="00" * 16)) == (409, "enough_contributions")
    lobby.command(2, "leave")
    lobby.command(0, "start")
    assert refusal(lobby.try_command(0, "contribute", bytes="00" * 16)) == (409, "has_begun")
    lobby.command(0, "end")
    written = record.Record(**client.get(f"{lobby.path}/record").json())
    assert written.dice.contributions == mine
    assert len(record.verify(written, commitment).history) == 1


def test_a_code_finds_the_game_however_it_is_typed_until_the_game_is_over(client):
    lobby = Match.lobby(client, "Åsa", "Bo")
    code = lobby.company()["code"]
    lobby.command(0, "start")
    for typed in (code, code.lower().replace("-", ""), f" {code.replace('-', ' – ')} "):
        assert client.get(f"/api/codes/{typed}").json() == {"id": lobby.id}
    lobby.command(0, "end")
    assert refusal(client.get(f"/api/codes/{code}")) == refusal(client.get("/api/codes/%00")) == (404, "no_such_code")


def test_codes_cannot_be_found_by_trying(storage):
    with hosted(storage, limit_factor=0.05) as client:
        code = Match.lobby(client).company()["code"]
        assert [client.get(f"/api/codes/{code}").status_code for _ in range(5)] == [200] * 5
        assert [client.get("/api/codes/BBB-BBB-BBB").status_code for _ in range(4)] == [404, 404, 404, 429]
        assert refusal(client.get(f"/api/codes/{code}")) == (429, "too_many_guesses")


def test_a_rematch_keeps_the_table_and_tells_it(client):
    lobby = Match.lobby(client, "Åsa", "Bo", clock=300)
    lobby.command(0, "contribute", bytes="a1" * 16)
    lobby.command(0, "start")
    lobby.command(0, "end")
    with listening(client, lobby.id) as television:
        hear(television)
        id = client.post(f"{lobby.path}/rematch", headers=bearer(lobby.tokens[1])).json()["id"]
        news = hear(television)
    assert (news["company"]["rematch"], news["talk"][0]["kind"]) == (id, "rematch")
    again = Match(client, id, lobby.tokens)
    seen = again.company(0)
    assert (seen["stage"], seen["yours"], seen["clock"], seen["contributions"]) == ("lobby", [1], 300, 0)
    assert seen["commitment"] != lobby.company()["commitment"]
    assert client.delete(lobby.path, headers=bearer(lobby.tokens[0])).status_code == 204
    again.command(0, "start")


@pytest.mark.parametrize(
    ("config", "host", "front"),
    [
        ({}, "127.0.0.1:1699", None),
        ({}, "localhost", None),
        ({}, "[::1]:1699", None),
        ({"lan_url": "http://192.168.0.7:1699/"}, "localhost:1699", "http://192.168.0.7:1699/"),
        ({"lan_url": "http://192.168.0.7:1699/"}, "0.0.0.0:1699", "http://192.168.0.7:1699/"),
        ({"lan_url": "http://10.0.0.2:1699/", "beyond_loopback": True}, "attic.local:1699", "http://attic.local:1699/"),
        ({"public_url": "https://club.test/pirates/"}, "127.0.0.1", "https://club.test/pirates/"),
    ],
)
def test_an_invitation_never_leads_to_loopback(storage, config, host, front):
    with hosted(storage, **config) as client:
        lobby = Match.lobby(client)
        invitation = client.get(f"{lobby.path}/invitation", headers={"Host": host}).json()
    assert (invitation["front"], invitation["link"]) == (front, front and f"{front}games/{lobby.id}")
    assert bool(invitation["qr"]) == bool(front)
