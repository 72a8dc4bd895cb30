import json
import re

import pytest

from sjorovaron import Game, Island
from sjorovaron.server.security.rate_limits import MAX_RECORD
from sjorovaron.table.record_import import MAX_ACTIONS
from tests import prepared, records
from tests.server.matches import Match, refusal
from tests.servers import bearer, hosted, stored_game

CHAT = "Meet me behind the mortar"


def page_data(client, replay):
    page = client.get(f"/replays/{replay}")
    assert page.status_code == 200
    return json.loads(re.search(r'id="page-data">(.*?)</script>', page.text)[1])


def send(client, written, **more):
    return client.post("/api/replays", content=written if isinstance(written, bytes) else json.dumps(written), **more)


def opened(client, written):
    response = send(client, written)
    assert response.status_code == 201, response.text
    return response.json()["replay"]


def finished(client, storage):
    id, tokens, action = prepared.store(storage, "ending boat")
    match = Match(client, id, tokens)
    match.command(0, "say", text=CHAT)
    assert match.act(match.look()["state"]["to_act"], action).status_code == 200
    return match


def ended(client, _):
    match = Match.lobby(client, "Åsa", "Bo")
    match.command(1, "say", text=CHAT)
    match.command(0, "start")
    match.command(0, "end")
    return match


@pytest.mark.parametrize("over", [finished, ended])
def test_no_byte_of_a_replay_leads_to_the_game_or_its_chat(client, storage, over):
    match = over(client, storage)
    replay = match.company()["replay"]
    rematch = client.post(f"{match.path}/rematch", headers=bearer(match.tokens[0])).json()["id"]
    for path in (f"/replays/{replay}", f"/api/replays/{replay}/record"):
        answer = client.get(path)
        sent = f"{answer.headers.multi_items()}{answer.text}"
        assert answer.status_code == 200
        assert [secret for secret in (match.id[:8], rematch[:8], CHAT, *match.tokens) if secret in sent] == []
    assert client.get(f"/api/games/{replay}").status_code == 404


def test_there_is_no_replay_before_the_end_nor_after_the_game_is_deleted(client, storage):
    match = Match.lobby(client, "Åsa", "Bo")
    replay = storage.read(match.id).setup.settings.replay

    def statuses(id):
        return {client.get(path).status_code for path in (f"/replays/{id}", f"/api/replays/{id}/record")}

    for command in ("start", "pause", "end"):
        assert (match.company()["replay"], statuses(replay)) == (None, {404})
        match.command(0, command)
        replay = storage.read(match.id).setup.settings.replay
    assert (match.company()["replay"], statuses(replay)) == (replay, {200})
    assert statuses(match.id) == statuses("%00") == {404}
    assert client.delete(match.path, headers=bearer(match.tokens[0])).status_code == 204
    assert statuses(replay) == {404}


@pytest.mark.parametrize("over", [finished, ended])
def test_a_downloaded_record_opens_again_as_the_same_replay(client, storage, over):
    first = over(client, storage).company()["replay"]
    download = client.get(f"/api/replays/{first}/record")
    assert download.headers["Content-Disposition"].startswith("attachment")
    second = opened(client, download.content)
    assert second != first
    assert client.get(f"/api/replays/{second}/record").content == download.content
    assert client.get(f"/replays/{second}").text == client.get(f"/replays/{first}").text.replace(first, second)


def test_the_frames_add_up_to_every_state_and_event_of_the_game(client):
    written = records.honest(players=6)
    data = page_data(client, opened(client, written))
    game, state, pirates = Game(Island.load("skerry"), 6), {}, {}
    for action, frame in zip(written["actions"], data["frames"], strict=True):
        assert frame["events"] == [event.to_dict() for event in game.play(action)]
        pirates |= frame["changes"].get("pirates", {})
        state |= frame["changes"] | {"pirates": [pirates[str(seat)] for seat in range(6)]}
        assert state == game.snapshot()
    assert data["site"] == game.view(None).site
    assert len(json.dumps(data["frames"])) < 300 * len(written["actions"])


def test_what_was_undone_is_not_in_the_replay(client, storage):
    id, tokens, action = prepared.store(storage, "a robbery that can be undone")
    match, before = Match(client, id, tokens), stored_game(storage, id)
    assert [match.act(before.to_act, entry).status_code for entry in (action, "undo")] == [200, 200]
    match.command(0, "end")
    assert len(page_data(client, match.company()["replay"])["frames"]) == len(before.history)


def changed(path, value):
    """An honest record, but for one value."""
    part = written = records.honest(until=40)
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in way:
        part = part[key]
    part[last] = value
    return written


REFUSED = [
    ("format", 3, "upgrade"),
    ("rules.version", 10**30, "version"),
    ("rules.hit_faces", 6, "hit_faces"),
    ("ended", False, "not over"),
    ("seats", [], "seats"),
    ("seats.0.pirate", "<b>kidd</b>", "seats.0.pirate"),
    ("seats.0.pirate", "markisen", "same pirate"),
    ("seats.1.bot", "os:system", "seats.1.bot"),
    ("seats.1.bot", "", "seats.1.bot"),
    ("seats.1.bot_seed", 2**64, "bot_seed"),
    ("seats.1.bot_seed", -(2**64), "bot_seed"),
    ("seats.2.name", "a\x00b", "control characters"),
    ("seats.2.name", "\x1b[2J", "control characters"),
    ("seats.2.name", "\u202eoelC", "control characters"),
    ("seats.2.name", "\ud83e", "seats.2.name"),
    ("seats.2.name", "x" * 41, "40"),
    ("dice.seed", "00" * 32, "commitment"),
    ("dice.seed", "ab" * 100_000, "dice.seed"),
    ("dice.seed", "ab" * 31 + "a\n", "dice.seed"),
    ("dice.contributions", [], "seed gives"),
    ("dice.contributions", ["ab" * 100_000], "contributions"),
    ("dice.contributions", ["ab"] * 50_000, "contributions"),
    ("actions", [], "not over"),
    ("actions", ["wait"] * (MAX_ACTIONS + 1), str(MAX_ACTIONS)),
    ("actions.3", "undo", "action 4"),
    ("actions.3", "\ud83e", "action"),
    ("actions.3", "go " + "a1 " * 100_000, "action 4"),
    ("island", {}, "island"),
    ("island.terrain", ("." * 65 + "\n") * 65, "64"),
    ("island.name", {"en": "\ud83e"}, "half a character"),
    ("island.cargo", "x" * 300_000, "256 KiB"),
    ("island.cargo", json.loads("[" * 100 + "]" * 100), "nested"),
    ("island.sites.0.cell", "a1", "island"),
]


def test_a_forged_or_odd_record_is_refused_with_its_cause(client):
    forged = records.honest(until=40)
    records.change_a_throw(forged)
    broken = [b"\xff\xfe\x00", b"[]", b"{}", b"[" * 100_000, b'{"format": %s}' % (b"9" * 5000)]
    cases = [(changed(path, value), cause) for path, value, cause in REFUSED]
    for written, cause in [*cases, (forged, "seed gives"), (b"", "empty"), *((raw, "this is not") for raw in broken)]:
        answer = send(client, written)
        assert refusal(answer) == (422, "bad_record"), cause
        assert cause in answer.json()["detail"]
        assert len(answer.content) < 1000
        swedish = send(client, written, headers={"Accept-Language": "sv"}).json()["detail"]
        assert not re.search(r"\b(the|is|be|of|not|should|has)\b|\^", swedish), swedish
    assert refusal(send(client, b" " * (MAX_RECORD + 1))) == (413, "too_large")
    assert "går inte att öppna" in send(client, b"{}", headers={"Accept-Language": "sv"}).json()["detail"]


def test_an_odd_but_honest_record_is_shown_as_text(client):
    markup = "</script><b>{cause}</b>"
    written = changed("seats.0.name", markup)
    written["island"]["sites"][0]["name"] = written["island"]["name"] = {"xx": f"{markup}\x00"}
    written["island"]["cargo"] = [float("nan"), None]
    written["actions"] = [f" {action.upper()} " for action in written["actions"]]
    replay = opened(client, json.dumps(written).encode("utf-16"))
    data = page_data(client, replay)
    assert data["seats"][0]["name"] == markup
    assert "<b>{cause}" not in client.get(f"/replays/{replay}").text
    assert "<b>" not in client.get(f"/{data['layout']['picture']}").raise_for_status().text
    assert client.get(f"/api/replays/{data['id']}/record").json()["actions"] == records.honest(until=40)["actions"]


def test_no_id_stands_twice_in_the_page(client):
    ids = re.findall(r' id="([^"]+)"', client.get(f"/replays/{opened(client, records.honest(until=40))}").text)
    assert sorted(ids) == sorted(set(ids))


def test_a_server_with_a_password_opens_no_record_without_it(storage):
    with hosted(storage, password="rum") as client:
        assert refusal(send(client, records.honest(until=40))) == (403, "password_needed")
        assert send(client, records.honest(until=40), headers={"Sjorovaron-Password": "rum"}).status_code == 201


def test_the_link_to_share_is_the_one_that_others_can_reach(client):
    replay = opened(client, records.honest(until=40))
    assert page_data(client, replay)["link"] is None
    client.headers["Host"] = "192.168.1.7:1654"
    assert page_data(client, replay)["link"] == f"http://192.168.1.7:1654/replays/{replay}"
