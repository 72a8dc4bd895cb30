"""Opening a database, and clearing old games out of it."""

import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, update

from sjorovaron.storage import schema
from sjorovaron.storage.database import CannotOpen, connect
from tests.hosting.monitored_server import MonitoredServer
from tests.server.matches import Match, refusal
from tests.servers import bearer, eventually, hosted, storage_at

# A whole server's start is too long and too uneven for two of them to meet in the migration.
OPEN_ON_REQUEST = """
import sys, psycopg
from sjorovaron.storage.database import connect
print("ready", flush=True)
for url in sys.stdin:
    connect(url.strip()).dispose()
    print("open", flush=True)
"""


def test_the_migrations_make_todays_tables_on_postgresql(postgres):
    with storage_at(postgres.new_database()) as storage, storage.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.metadata) == []


def test_two_servers_can_start_at_once_on_an_empty_database(tmp_path, postgres, size):
    urls = [f"sqlite:///{tmp_path / str(number)}" for number in range(size(10, 200))]
    urls += [postgres.new_database() for _ in range(size(2, 20))]
    command, pipes = [sys.executable, "-c", OPEN_ON_REQUEST], {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        both = [stack.enter_context(subprocess.Popen(command, text=True, **pipes)) for _ in range(2)]
        assert [each.stdout.readline() for each in both] == ["ready\n"] * 2
        for url in urls:
            for each in both:
                print(url, file=each.stdin, flush=True)
            assert [each.stdout.readline() for each in both] == ["open\n"] * 2


def test_a_database_that_will_not_open_is_named_without_its_password(postgres):
    for url, cause in (
        (postgres.url("nowhere"), '"nowhere" does not exist'),
        (postgres.url().replace(postgres.password, postgres.password * 2), "password authentication failed"),
        (f"{postgres.url()}?password={postgres.password}&colour=red", "invalid connection option"),
    ):
        with pytest.raises(CannotOpen, match=cause) as refused:
            connect(url)
        assert postgres.password not in str(refused.value)


def test_old_games_are_deleted_only_when_the_host_asks_for_it(tmp_path, database):
    with storage_at(database) as storage:
        with hosted(storage) as client:
            old, recent = Match.start(client), Match.start(client)
            old.command(0, "say", text="Ahoy")
            old.command(0, "end")
            rematch = client.post(f"{old.path}/rematch", headers=bearer(old.tokens[0])).json()
        with storage.engine.begin() as db:
            for game, days in ((old, 10_000), (recent, 29.9)):
                then = datetime.now(UTC) - timedelta(days=days)
                db.execute(update(schema.games).where(schema.games.c.id == game.id).values(played_at=then))
        with MonitoredServer(tmp_path, database=database) as server:
            assert server.client.get(old.path).is_success
            server.process.terminate()  # so that whatever it has begun is finished
            server.process.wait()
        assert len(storage.listings()) == 3

        with MonitoredServer(tmp_path, "--expire-days", 30, database=database) as server:
            eventually(lambda: "Old games deleted: 1" in server.log.read_text())
            assert refusal(server.client.get(old.path)) == (404, "no_such_game")
            assert server.client.get(f"/api/games/{rematch['id']}").is_success
        with storage.engine.connect() as db:
            for column in (schema.games.c.id, schema.seats.c.game, schema.actions.c.game):
                assert set(db.scalars(select(column))) == {recent.id, rematch["id"]}
            assert db.execute(select(schema.remarks)).all() == []
