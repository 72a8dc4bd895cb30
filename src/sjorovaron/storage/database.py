"""Opens the database, and brings its tables up to date."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path, PurePath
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
_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "10000"}
_IDLE_SETTING, _IDLE_LIMIT = "idle_in_transaction_session_timeout", "10s"

_PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",  # on macOS, a plain fsync leaves the data in the drive's cache
    "checkpoint_fullfsync=ON",
    "foreign_keys=ON",
    # A checkpoint holds a move up for several commits' time. At the usual 1,000 pages that was one move in 200.
    "wal_autocheckpoint=8000",
)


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


def is_through_pooler(connection: Any) -> bool:
    """Of a psycopg connection. A pooler such as PgBouncer greets its client with a process id of its own making."""
    return bool(connection.execute("SELECT pg_backend_pid()").fetchone()[0] != connection.info.backend_pid)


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
    engine = create_engine(url, pool_pre_ping=True)
    # Not among the start-up `options`, which PgBouncer refuses. The host's own there take precedence.
    limit = None if _IDLE_SETTING in str(url.query.get("options")) else f"{_IDLE_SETTING} = '{_IDLE_LIMIT}'"

    @event.listens_for(engine, "connect", insert=True)
    def configure(connection: Any, record: Any) -> None:
        # A pooler may give each transaction another session, so nothing can be left in one.
        if is_through_pooler(connection):
            connection.prepare_threshold, record.info["pooler"] = None, True
        elif limit:
            connection.execute(f"SET {limit}")
        connection.commit()

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if limit and connection.info.get("pooler"):
            connection.exec_driver_sql(f"SET LOCAL {limit}")

    return engine


def _sqlite(url: URL, create: bool) -> Engine:
    file = Path(url.database or "")
    if not file.parent.is_dir():
        raise CannotOpen(f"there is no folder {file.parent}")
    if not (create or file.is_file()):
        raise CannotOpen("there is no such file")
    journal_mode = _journal_mode(file.resolve())  # which also finds the share behind a drive's letter
    # Each size of a batch of moves is a statement of its own, and the usual 128 of them would take megabytes.
    options = {"check_same_thread": False, "cached_statements": 32}
    # SQLite takes one writer at a time anyway, and with one connection nobody waits in its busy loop.
    engine = create_engine(url, poolclass=QueuePool, pool_size=1, max_overflow=0, connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # the driver's own transactions leave out CREATE TABLE
        if create:
            _set_journal_mode(connection, journal_mode)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(connection.get_execution_options().get("sqlite_begin", "BEGIN"))

    return engine


def _journal_mode(file: PurePath) -> str:
    """A write-ahead log needs shared memory, which the machines that reach a Windows share do not have."""
    return "DELETE" if file.drive.startswith("\\\\") and not file.drive.endswith(":") else "WAL"


def _set_journal_mode(connection: sqlite3.Connection, mode: str) -> None:
    """The file remembers it. Of two who ask at once, SQLite refuses one without letting him wait."""
    for _ in range(3):
        with suppress(sqlite3.OperationalError):
            connection.execute(f"PRAGMA journal_mode={mode}")
            return
        time.sleep(0.1)
    connection.execute(f"PRAGMA journal_mode={mode}")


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
