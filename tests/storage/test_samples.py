"""What users have stored opens in every later release. The samples are never rewritten; a new format adds one."""

import json
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from sjorovaron import Island
from sjorovaron.storage.subscriptions import Subscriptions
from sjorovaron.table import record
from sjorovaron.table.state.tokens import hash_token
from tests.server.matches import Match
from tests.servers import eventually, hear, hosted, listening, storage_at

SAMPLES = Path(__file__).parent.parent / "samples"


@contextmanager
def sample(folder, revision):
    """A server on that database, and what is known to be in it."""
    with closing(sqlite3.connect(folder / "old.sqlite")) as db:
        db.executescript((SAMPLES / f"database-{revision}.sql").read_text(encoding="utf-8"))
    with storage_at(f"sqlite:///{folder / 'old.sqlite'}") as storage, hosted(storage) as client:
        yield client, json.loads((SAMPLES / f"database-{revision}.json").read_text(encoding="utf-8"))


def migrated(company):
    """Before revision 0004, a table had the printed turns, and nobody could ask for a seat."""
    rules = company["rules"] | {"wound_turns": 3, "extra_turns": 5}
    return company | {"rules": rules, "seats": [seat | {"request": None} for seat in company["seats"]]}


def test_a_database_of_revision_0001_opens_whole_and_plays_on(tmp_path):
    with sample(tmp_path, "0001") as (client, known):
        written = client.get(f"/api/games/{known['finished']}/record").json()
        assert written["actions"] == record.read(SAMPLES / "record-1.json").actions
        assert record.verify(record.Record(**written)).over
        replay = Match(client, known["finished"], []).company()["replay"]
        assert client.get(f"/api/replays/{replay}/record").json() == written

        game = Match(client, known["unfinished"], known["tokens"])
        seen = game.look(0)
        assert [seat["name"] for seat in seen["seats"]] == ["Åsa", None]
        assert {key: seen["state"][key] for key in known["state"]} == known["state"]
        thrown = game.act(0, "walk").json()
        assert thrown["state"]["steps"] == known["next_throw"]
        version = game.act(0, thrown["legal"][0]).json()["version"]
        assert eventually(lambda: game.look()["version"] > version)
        game.command(0, "end")  # its person has become its host


def test_a_database_of_revision_0002_opens_whole_and_plays_on(tmp_path):
    with sample(tmp_path, "0002") as (client, known):
        ended, lobby, paused = games = [Match(client, each["company"]["id"], each["tokens"]) for each in known["games"]]
        for game, was in zip(games, known["games"], strict=True):
            assert game.company(0).items() >= migrated(was["company"]).items()
            with listening(client, game.id) as socket:
                assert hear(socket)["talk"] == was["talk"]
        written = record.Record(**client.get(f"{ended.path}/record").json())
        assert written == record.read(SAMPLES / "record-1-ended.json")
        assert not record.verify(written).over
        lobby.command(0, "start")
        assert paused.sit(**{"pass": known["pass"]}).status_code == 201
        paused.command(0, "resume")
        assert eventually(lambda: paused.look(3)["legal"])


def test_a_database_of_revision_0003_keeps_its_hints_and_plays_on_without_its_hosts_bot(tmp_path):
    with sample(tmp_path, "0003") as (client, known):
        game = Match(client, known["id"], known["tokens"])
        assert game.look(2)["may_hint"]
        for seat in (2, 1):
            game.act(seat, game.look(seat)["legal"][0])
        assert eventually(lambda: game.look(1)["legal"])


def test_a_database_of_revision_0003_shows_every_stage_as_the_server_that_wrote_it_did(tmp_path):
    """tests/release plays on in these games."""
    with sample(tmp_path, "0003-every-stage") as (client, known):
        games = {stage: Match(client, was["id"], was["tokens"]) for stage, was in known.items()}
        for stage, game in games.items():
            assert game.company(0).items() >= migrated(known[stage]["company"]).items()
            with listening(client, game.id) as socket:
                assert hear(socket)["talk"] == known[stage]["talk"]
        assert record.verify(record.parse(client.get(f"{games['finished'].path}/record").content)).over
        assert client.get(f"/api/codes/{known['lobby']['company']['code']}").json() == {"id": games["lobby"].id}
        games["lobby"].command(0, "start")
        assert eventually(lambda: games["lobby"].look(1)["legal"])


def test_a_database_of_revision_0004_keeps_its_house_rules_a_request_for_a_seat_and_a_shared_island(tmp_path):
    with sample(tmp_path, "0004") as (client, known):
        assert client.get(f"/api/islands/{known['island']}").text == known["file"]
        game = Match(client, known["company"]["id"], known["tokens"])
        assert game.company(0).items() >= known["company"].items()
        assert game.look()["rules"] == {"hit_faces": 3, "lethal": False, "wound_turns": 1, "extra_turns": 3}
        asked_for = game.company(0)["seats"][1]
        game.command(0, "grant", pirate=asked_for["pirate"], number=asked_for["request"])
        assert game.act(2, game.look(2)["legal"][0]).status_code == 200


def test_a_database_of_revision_0005_keeps_its_key_and_its_subscription(tmp_path):
    with sample(tmp_path, "0005") as (client, known):
        assert client.get("/api/push/key").json()["key"] == known["key"]
        assert Match(client, known["id"], known["tokens"]).look(1)["legal"]
    with storage_at(f"sqlite:///{tmp_path / 'old.sqlite'}") as storage:
        kept = Subscriptions(storage).claim(hash_token(known["tokens"][0]), "a turn")
    assert asdict(kept) == known["subscription"] | {"language": "sv"}


def test_a_record_of_format_2_verifies_under_its_house_rules():
    game = record.verify(record.read(SAMPLES / "record-2.json"))
    assert (game.over, game.rules.wound_turns, game.rules.extra_turns) == (True, 1, 3)


def test_a_record_of_format_1_verifies():
    game = record.verify(record.read(SAMPLES / "record-1.json"))
    assert game.winner == json.loads((SAMPLES / "database-0001.json").read_text(encoding="utf-8"))["winner"]


def test_an_island_file_of_format_1_reads_as_it_was_stored():
    island = Island.load(SAMPLES / "island-1.toml")
    island.check()
    assert island == Island.from_dict(record.read(SAMPLES / "record-1.json").island)
