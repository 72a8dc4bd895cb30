import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from sjorovaron import cli
from sjorovaron.storage import schema
from tests.hosting.endpoints import Endpoint
from tests.hosting.monitored_server import MonitoredServer
from tests.hosting.services import sql
from tests.hosting.simulated_players import SimulatedPlayers
from tests.server.matches import Match, refusal
from tests.servers import bearer, hear, hosted, storage_at

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def run(monkeypatch, capsys):
    """The command, in this process. Returns its one line: of output, or of failure."""

    def run(command, file, database):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["sjorovaron", command, str(file), "--database", database])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        [line] = (stopped.value.code or capsys.readouterr().out).splitlines()
        return line

    return run


def contents(url):
    with storage_at(url) as storage, storage.engine.connect() as db:
        return {name: set(map(tuple, db.execute(select(table)))) for name, table in schema.metadata.tables.items()}


def test_a_backup_taken_in_mid_play_restores_into_both_kinds_of_database(tmp_path, database, postgres, run):
    file = tmp_path / "säkerhets kopia?.sqlite"
    with MonitoredServer(tmp_path, database=database) as server:
        first = Match.lobby(server.client, "Åsa 🦜", "<b>Bo")
        first.command(1, "contribute", bytes="ab" * 16)
        first.command(0, "start")
        first.command(1, "say", text="Två år i Söderhavet 🦜")
        first.command(0, "end")
        rematch = server.client.post(f"{first.path}/rematch", headers=bearer(first.tokens[1])).json()["id"]
        second = Match(server.client, rematch, first.tokens)
        new_pass = second.command(0, "reissue", pirate=first.company()["seats"][1]["pirate"])["pass"]
        companies = first.company(0), second.company(0)
        players = SimulatedPlayers(server.endpoint)
        with players.playing():
            before = {game.id: game.version for game in players.games}
            assert run("backup", file, database).startswith(f"Games saved in {file}: ")
            players.wait_for_moves()
    assert file.stat().st_mode & 0o077 == 0
    taken = file.read_bytes()

    targets = f"sqlite:///{tmp_path / 'restored.sqlite'}", postgres.new_database()
    for target in targets:
        assert run("restore", file, target).startswith("Games restored: ")
    assert contents(targets[0]) == contents(targets[1])
    assert contents(targets[0])["actions"] < contents(database)["actions"]
    assert file.read_bytes() == taken

    for target in targets:
        with storage_at(target) as storage, hosted(storage) as client:
            first.client = second.client = client
            assert (first.company(0), second.company(0)) == companies
            with Endpoint(client.base_url.port).live(first.id) as live:
                assert "Två år i Söderhavet 🦜" in [line["text"] for line in hear(live)["talk"]]
            assert refusal(second.try_command(1, "nudge")) == (401, "unknown_token")
            assert client.post(f"{second.path}/seats", json={"pass": new_pass}).status_code == 201
            for game in players.games:
                if game.id in before:
                    assert Match(client, game.id, game.tokens).look(0)["version"] >= before[game.id]
                    game.verify(client)


def test_a_backup_of_an_older_release_is_restored_and_left_as_it_is(tmp_path, database, run):
    with closing(sqlite3.connect(file := tmp_path / "old.sqlite")) as db:
        db.executescript((SAMPLES / "database-0001.sql").read_text(encoding="utf-8"))
    taken = file.read_bytes()
    assert run("restore", file, database) == "Games restored: 2"
    assert file.read_bytes() == taken


def test_the_file_of_a_running_server_is_restored_with_its_latest_games(own_client, storage, postgres, run):
    Match.start(own_client)  # it is still only in the write-ahead log
    assert run("restore", storage.engine.url.database, postgres.new_database()) == "Games restored: 1"


def test_nothing_is_overwritten(tmp_path, database, run):
    with storage_at(database) as storage, hosted(storage) as client:
        Match.start(client)
    run("backup", file := tmp_path / "backup", database)
    taken, stored = file.read_bytes(), contents(database)
    assert "is there already" in run("backup", file, database)
    assert "has games already" in run("restore", file, database)
    assert (file.read_bytes(), contents(database)) == (taken, stored)


def test_a_backup_of_the_wrong_database_fails_and_leaves_no_trace(tmp_path, postgres, run):
    file, foreign, empty = tmp_path / "backup", tmp_path / "recipes.sqlite", postgres.new_database()
    with closing(sqlite3.connect(foreign)) as db:
        db.execute("CREATE TABLE recipes (name)")
    recipes = foreign.read_bytes()
    assert "there is no such file" in run("backup", file, f"sqlite:///{tmp_path / 'missing.sqlite'}")
    assert "does not exist" in run("backup", file, postgres.url("missing"))
    assert "has never been used by Sjörövarön" in run("backup", file, f"sqlite:///{foreign}")
    assert "has never been used by Sjörövarön" in run("backup", file, empty)
    assert "cannot write" in run("backup", tmp_path / "missing" / "backup", empty)
    assert list(tmp_path.iterdir()) == [foreign]
    assert foreign.read_bytes() == recipes
    assert sql(empty, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "No such file"),
        (lambda file: file.write_text("Dear diary\n" * 100), "is not a backup"),
        (lambda file: file.write_bytes(b""), "has never been used by Sjörövarön"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096), "is damaged"),
        (lambda file: alter(file, "DROP TABLE alembic_version"), "has never been used by Sjörövarön"),
        (lambda file: alter(file, "UPDATE alembic_version SET version_num = '9999'"), "a newer Sjörövarön"),
    ],
    ids=["missing", "text", "empty", "cut short", "overwritten", "foreign", "newer"],
)
def test_what_is_not_a_whole_backup_is_refused_with_its_name(tmp_path, storage, run, spoil, cause):
    file, target = tmp_path / "spoilt", tmp_path / "restored.sqlite"
    run("backup", file, str(storage.engine.url))
    spoil(file)
    said = run("restore", file, f"sqlite:///{target}")
    assert cause in said
    assert str(file) in said
    assert not target.exists()


def alter(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(statement)
