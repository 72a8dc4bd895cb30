"""PostgreSQL behind a real PgBouncer."""

import logging
from contextlib import ExitStack

import pytest

from sjorovaron.storage import backup, pubsub
from tests.hosting.endpoints import Endpoint, hear_until, present
from tests.hosting.services import running_pgbouncer, sql
from tests.hosting.simulated_players import SimulatedPlayers
from tests.server.matches import Match
from tests.servers import eventually, hosted, storage_at


@pytest.fixture(scope="module")
def pooled(postgres):
    """pooled("session") is the address of an empty database, through a pooler in that mode."""
    with ExitStack() as stack:
        ports = {mode: stack.enter_context(running_pgbouncer(postgres, mode)) for mode in ("session", "transaction")}
        yield lambda mode: postgres.new_database().replace(f":{postgres.port}/", f":{ports[mode]}/")


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


def idle_limit(url):
    with storage_at(url) as storage:
        for _ in range(2):  # a rollback between them must not take it away
            with storage.engine.connect() as db:
                limit = db.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar()
    return limit


def test_a_frozen_server_loses_its_locks_with_or_without_a_pooler(postgres, pooled):
    direct, shared = postgres.new_database(), pooled("transaction")
    assert [idle_limit(url) for url in (direct, pooled("session"), shared)] == ["10s"] * 3
    assert sql(shared, "SHOW idle_in_transaction_session_timeout") == [("0",)], "another client has inherited it"
    assert idle_limit(f"{direct}?options=-c%20idle_in_transaction_session_timeout%3D7s") == "7s"


def test_in_session_mode_servers_hear_of_each_other(pooled, caplog):
    url = pooled("session")
    with storage_at(url) as first, storage_at(url) as second, hosted(first) as one, hosted(second) as other:
        game = Match.start(one)
        with (
            Endpoint(one.base_url.port).live(game.id, game.tokens[:1]) as live,
            Endpoint(other.base_url.port).live(game.id, game.tokens[1:]),
        ):
            hear_until(live, "company", lambda company: present(company) == [True, True])
    assert warnings(caplog) == []


def test_in_transaction_mode_one_server_plays_and_says_that_it_hears_no_other(pooled, storage, monkeypatch, caplog):
    monkeypatch.setattr(pubsub, "ECHO_SECONDS", 0.2)
    with storage_at(pooled("transaction")) as behind_pooler, hosted(behind_pooler) as client:
        players = SimulatedPlayers(Endpoint(client.base_url.port))
        with players.playing():  # often enough for the driver to want to prepare its statements
            eventually(lambda: warnings(caplog))
        players.check(behind_pooler, client)
        assert client.get("/healthz").is_success
        assert backup.copy(behind_pooler.engine, storage.engine) == len(players.games)
    [warning] = warnings(caplog)
    assert "several servers need it in session mode" in warning
