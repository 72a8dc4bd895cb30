"""/healthz says whether a move could be stored."""

import resource

import pytest
from sqlalchemy import event, select

from sjorovaron.storage import queries, schema
from sjorovaron.table.errors import Refused
from tests.hosting.monitored_server import MonitoredServer
from tests.hosting.services import sql
from tests.server.matches import BOATS, Match, refusal
from tests.servers import eventually, storage_at

PAGE = 4096


def test_it_follows_the_room_on_the_disk_with_no_game_going_on(tmp_path):
    with MonitoredServer(tmp_path, errors=("The database failed",)) as server:
        usual, log = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE), tmp_path / "games.sqlite-wal"

        def leave_room(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (log.stat().st_size + size, usual[1]))

        def wait_for_another_try():
            before = server.metric("storage_failures_total")
            eventually(lambda: status() != 503 or server.metric("storage_failures_total") > before)

        def status():
            return server.client.get("/healthz").status_code

        leave_room(0)
        eventually(lambda: status() == 503)
        leave_room(5 * PAGE)
        wait_for_another_try()
        assert refusal(server.client.get("/healthz")) == (503, "storage_failed")
        assert refusal(server.client.post("/api/lobbies", json={})) == (503, "storage_failed")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        eventually(lambda: status() == 200)


def test_a_database_that_only_reads_is_not_healthy(postgres, monkeypatch):
    monkeypatch.setattr(queries, "WRITE_TRUSTED_SECONDS", 0)
    with storage_at(url := postgres.new_database()) as storage:
        altering = f"ALTER DATABASE {storage.engine.url.database} SET default_transaction_read_only ="
        sql(postgres.url(), f"{altering} on")
        storage.engine.dispose()
        with pytest.raises(Refused, match="storage_failed"):
            storage.check_health()
        sql(postgres.url(), f"{altering} off")
        storage.engine.dispose()
        storage.check_health()
    assert sql(url, "SELECT * FROM islands") == []


def test_it_writes_only_when_nobody_has_just_done_so_and_leaves_nothing(own_client, storage, monkeypatch):
    statements = []
    event.listen(storage.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    def writes_for_ten_requests():
        statements.clear()
        assert all(own_client.get("/healthz").is_success for _ in range(10))
        return sum(statement.startswith("INSERT") for statement in statements)

    monkeypatch.setattr(queries, "WRITE_TRUSTED_SECONDS", 0)
    game = Match.start(own_client)
    monkeypatch.setattr(queries, "WRITE_TRUSTED_SECONDS", 3600)
    assert writes_for_ten_requests() == 1

    monkeypatch.setattr(queries, "WRITE_TRUSTED_SECONDS", 0)
    game.act(1, BOATS[0]).raise_for_status()
    monkeypatch.setattr(queries, "WRITE_TRUSTED_SECONDS", 3600)
    game.act(0, BOATS[1]).raise_for_status()
    assert writes_for_ten_requests() == 0
    with storage.engine.connect() as db:
        assert len(db.execute(select(schema.islands)).all()) == 1
