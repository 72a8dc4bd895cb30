from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from sjorovaron.storage import schema


def test_the_migrations_make_todays_tables(storage):
    with storage.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_sqlite_waits_for_the_disk(storage):
    with storage.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
