"""Opens the database, and brings its tables up to date."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

CHANNEL = "sjorovaron"
"""Where the servers on one PostgreSQL database hear from each other."""

# So that a database which has gone silent is given up in seconds, and so is a server, whose locks hold the others up.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "tcp_user_timeout": "10000",
    "options": "-c idle_in_transaction_session_timeout=10s",
}


class CannotOpen(Exception):
    """The message is one line, and names the cause."""


def default_url() -> URL:
    folder = platformdirs.user_data_path("sjorovaron", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotOpen(f"cannot make the data folder {folder}: {error.strerror}") from error
    return URL.create("sqlite", database=str(folder / "games.sqlite"))


def connect(address: str | None, *, create: bool = True) -> Engine:
    """`address` is an SQLAlchemy URL, or None for SQLite in the user's data folder.

    Without `create`, one that has never been ours is refused, and left as it is.
    """
    try:
        url = default_url() if address is None else make_url(address)
    except (ArgumentError, ValueError) as error:
        raise CannotOpen("the database must be given as a URL, such as sqlite:///games.sqlite") from error
    try:
        engine = _sqlite(url, create) if url.get_backend_name() == "sqlite" else _postgresql(url)
        try:
            _migrate(engine, create)
        except Exception:
            engine.dispose()
            raise
    except (SQLAlchemyError, ImportError, CannotOpen) as error:
        name = url.database if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()
        raise CannotOpen(f"cannot open the database {name}: {cause_of(error)}") from error
    return engine


def snapshots(engine: Engine) -> Engine:
    """The same database, for transactions that see it at one moment. SQLite's always do."""
    return engine.execution_options(isolation_level="REPEATABLE READ") if engine.name == "postgresql" else engine


def cause_of(error: Exception) -> str:
    """The driver's own first line. SQLAlchemy's message would add the statement's values, secrets among them."""
    if isinstance(error, ImportError):
        extra = "; install sjorovaron[postgres]" if error.name == "psycopg" else ""
        return f"its driver, {error.name}, is not installed{extra}"
    return str(error.orig if isinstance(error, DBAPIError) else error).strip().partition("\n")[0]


def _postgresql(url: URL) -> Engine:
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise CannotOpen("only sqlite:// and postgresql:// are supported")
    url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
    return create_engine(url, pool_pre_ping=True)


def _sqlite(url: URL, create: bool) -> Engine:
    folder = Path(url.database or "").parent
    if not folder.is_dir():
        raise CannotOpen(f"there is no folder {folder}")
    if not (create or Path(url.database or "").is_file()):
        raise CannotOpen("there is no such file")
    # SQLite takes one writer at a time anyway, and with one connection nobody waits in its busy loop.
    engine = create_engine(
        url, poolclass=QueuePool, pool_size=1, max_overflow=0, connect_args={"check_same_thread": False}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # the driver's own transactions leave out CREATE TABLE
        if create:
            _write_ahead(connection)
        # A checkpoint holds a move up for several commits' time. At the usual 1,000 pages that was one move in 200.
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "wal_autocheckpoint=8000"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(connection.get_execution_options().get("sqlite_begin", "BEGIN"))

    return engine


def _write_ahead(connection: sqlite3.Connection) -> None:
    """The file remembers it. Of two who ask at once, SQLite refuses one without letting him wait."""
    for _ in range(3):
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode=WAL")
            return
        time.sleep(0.1)
    connection.execute("PRAGMA journal_mode=WAL")


def _migrate(engine: Engine, create: bool) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]  # the newest first
    with engine.connect() as connection:
        found = set(MigrationContext.configure(connection).get_current_heads())
    if not found.issubset(known):
        raise CannotOpen("it was written by a newer Sjörövarön, or by another program")
    if not (found or create):
        raise CannotOpen("it has never been used by Sjörövarön")
    if found != {known[0]}:
        # Servers that start together take turns.
        with engine.execution_options(sqlite_begin="BEGIN IMMEDIATE").begin() as connection:
            if engine.name == "postgresql":
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock(hashtext('{CHANNEL}'))")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
