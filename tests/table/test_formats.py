"""What users have stored opens in every later release. The samples are never rewritten; a new format adds one."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from sjorovaron import Island
from sjorovaron.storage import schema
from sjorovaron.table import record
from tests.server.matches import Match
from tests.servers import eventually, hear, hosted, listening, storage_at

SAMPLES = Path(__file__).parent.parent / "samples"


def test_the_migrations_make_todays_tables(storage):
    with storage.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_sqlite_waits_for_the_disk(storage):
    with storage.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


@contextmanager
def sample(folder, revision):
    """A server on that database, and what is known to be in it."""
    with closing(sqlite3.connect(folder / "old.sqlite")) as db:
        db.executescript((SAMPLES / f"database-{revision}.sql").read_text(encoding="utf-8"))
    with storage_at(f"sqlite:///{folder / 'old.sqlite'}") as storage, hosted(storage) as client:
        yield client, json.loads((SAMPLES / f"database-{revision}.json").read_text(encoding="utf-8"))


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
        game.order(0, "end")  # its person has become its host


def test_a_database_of_revision_0002_opens_whole_and_plays_on(tmp_path):
    with sample(tmp_path, "0002") as (client, known):
        ended, lobby, paused = games = [Match(client, each["company"]["id"], each["tokens"]) for each in known["games"]]
        for game, was in zip(games, known["games"], strict=True):
            assert game.company(0).items() >= was["company"].items()
            with listening(client, game.id) as socket:
                assert hear(socket)["talk"] == was["talk"]
        written = record.Record(**client.get(f"{ended.path}/record").json())
        assert written == record.read(SAMPLES / "record-1-ended.json")
        assert not record.verify(written).over
        lobby.order(0, "start")
        assert paused.sit(**{"pass": known["pass"]}).status_code == 201
        paused.order(0, "resume")
        assert eventually(lambda: paused.look(3)["legal"])


def test_a_database_of_revision_0003_keeps_its_hints_and_plays_on_without_its_hosts_bot(tmp_path):
    with sample(tmp_path, "0003") as (client, known):
        game = Match(client, known["id"], known["tokens"])
        assert game.look(2)["may_hint"]
        for seat in (2, 1):
            game.act(seat, game.look(seat)["legal"][0])
        assert eventually(lambda: game.look(1)["legal"])


def test_a_record_of_format_1_verifies():
    game = record.verify(record.read(SAMPLES / "record-1.json"))
    assert game.winner == json.loads((SAMPLES / "database-0001.json").read_text(encoding="utf-8"))["winner"]


def test_an_island_file_of_format_1_reads_as_it_was_stored():
    island = Island.load(SAMPLES / "island-1.toml")
    island.check()
    assert island == Island.from_dict(record.read(SAMPLES / "record-1.json").island)


def first(record, verb):
    return next(number for number, action in enumerate(record["actions"]) if action.startswith(verb))


def another_throw(record):
    number = first(record, "die")
    record["actions"][number] = f"die {int(record['actions'][number][-1]) % 6 + 1}"


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (another_throw, r"action \d+: the record has 'die \d', but the seed gives 'die \d'"),
        (lambda r: r["actions"].insert(3, "dig"), "action 4: cannot play 'dig'"),
        (lambda r: r["actions"].pop(), "not over"),
        (lambda r: r["actions"].append("walk"), "game is over"),
        (lambda r: r["dice"].update(seed="00" * 32), "does not give the record's commitment"),
        (lambda r: r["dice"].update(contributions=["ff"]), "but the seed gives"),
        (lambda r: r["dice"].update(seed="xyz"), "dice.seed"),
        (lambda r: r["rules"].update(version=2), "version 2 of the rules"),
        (lambda r: r["island"].update(jetty="a1"), "its island is broken"),
        (lambda r: r.update(format=2), "format is 2"),
        (lambda r: r.update(format="1"), "format: Input should be a valid integer"),
        (lambda r: r.pop("seats"), "seats"),
        (dict.clear, "not a game record"),
    ],
)
def test_a_forged_or_broken_record_is_refused_with_its_cause(tmp_path, forge, cause):
    data = json.loads((SAMPLES / "record-1.json").read_text(encoding="utf-8"))
    forge(data)
    (tmp_path / "forged.json").write_text(json.dumps(data))
    with pytest.raises(record.BadRecord, match=cause):
        record.verify(record.read(tmp_path / "forged.json"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = (SAMPLES / "record-1.json").read_text(encoding="utf-8")
    (tmp_path / "saved.json").write_text(text, encoding=encoding, newline="\r\n")
    assert record.read(tmp_path / "saved.json") == record.read(SAMPLES / "record-1.json")
