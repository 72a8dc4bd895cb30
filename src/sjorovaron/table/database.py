"""Opens the database, and brings its tables up to date."""

from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError


class CannotOpen(Exception):
    """The message is one line, and names the cause."""


def default_url() -> URL:
    folder = platformdirs.user_data_path("sjorovaron", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotOpen(f"cannot make the data folder {folder}: {error.strerror}") from error
    return URL.create("sqlite", database=str(folder / "games.sqlite"))


def connect(address: str | None) -> Engine:
    """`address` is an SQLAlchemy URL, or None for SQLite in the user's data folder."""
    try:
        url = default_url() if address is None else make_url(address)
    except (ArgumentError, ValueError) as error:
        raise CannotOpen("the database must be given as a URL, such as sqlite:///games.sqlite") from error
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else create_engine(url, pool_pre_ping=True)
        with engine.begin() as connection:
            _migrate(connection)
    except (SQLAlchemyError, ImportError, CannotOpen) as error:
        name = url.database if url.get_backend_name() == "sqlite" else url.render_as_string(hide_password=True)
        raise CannotOpen(f"cannot open the database {name}: {cause_of(error)}") from error
    return engine


def cause_of(error: Exception) -> str:
    """The driver's own first line. SQLAlchemy's message would add the statement's values, secrets among them."""
    if isinstance(error, ImportError):
        return f"its driver, {error.name}, is not installed"
    return str(error.orig if isinstance(error, DBAPIError) else error).strip().partition("\n")[0]


def _sqlite(url: URL) -> Engine:
    folder = Path(url.database or "").parent
    if not folder.is_dir():
        raise CannotOpen(f"there is no folder {folder}")
    # SQLite takes one writer at a time anyway, and with one connection nobody waits in its busy loop.
    engine = create_engine(
        url, poolclass=QueuePool, pool_size=1, max_overflow=0, connect_args={"check_same_thread": False}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # the driver's own transactions leave out CREATE TABLE
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise CannotOpen("it was written by a newer Sjörövarön, or by another program")
    command.upgrade(config, "head")
