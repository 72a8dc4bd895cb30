"""`sjorovaron backup` and `sjorovaron restore`. A backup is an SQLite database, whatever it was taken from."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from ..storage import backup
from ..storage.database import CannotOpen, cause_of, connect
from .games import open_storage
from .terminal import Failure


def take(url: str | None, file: Path) -> None:
    if file.exists():
        raise Failure(f"{file} is there already; a backup overwrites nothing")
    # SQLite works on this machine's own disk: on a network share, its locks and its log may not.
    failure = f"cannot write {file}"
    with _scratch(file.absolute().parent, failure) as beside, _scratch(None, failure) as draft:
        with open_storage(url, create=False) as source, open_storage(_url(draft)) as target:
            count = backup.copy(source.engine, target.engine)
        with closing(sqlite3.connect(draft)) as db:
            db.execute("PRAGMA journal_mode=DELETE")  # one file, which can be read where nothing can be written
        beside.touch(0o600)  # it holds the dice's seeds
        with draft.open("rb") as made, beside.open("wb") as copy:
            shutil.copyfileobj(made, copy)
            copy.flush()
            os.fsync(copy.fileno())
        beside.rename(file)  # so that the file is whole or not there
    print(f"Games saved in {file}: {count}")


def restore(url: str | None, file: Path) -> None:
    with _scratch(None, f"cannot restore {file}") as draft:
        _copy_whole(file, draft)  # an older backup is migrated on opening, and the file itself must not change
        try:
            connect(_url(draft), create=False).dispose()
        except CannotOpen as error:
            raise Failure(str(error).replace(str(draft), str(file))) from error
        with open_storage(_url(draft)) as source, open_storage(url) as target:
            try:
                count = backup.copy(source.engine, target.engine)
            except backup.NotEmpty as error:
                raise Failure("the database has games already; give an empty one with --database") from error
    print(f"Games restored: {count}")


def _copy_whole(file: Path, draft: Path) -> None:
    """By SQLite's own means: if it is a server's database, the latest moves are in another file beside it."""
    file.stat()  # SQLite would not say why it cannot open it
    with closing(sqlite3.connect(_read_only_uri(file), uri=True)) as source, closing(sqlite3.connect(draft)) as copy:
        try:
            source.backup(copy)
            whole = copy.execute("PRAGMA quick_check").fetchone() == ("ok",)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise Failure(f"{file} is not a backup of Sjörövarön") from error
            if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
                raise
            whole = False
    if not whole:
        raise Failure(f"{file} is damaged")


def _read_only_uri(file: PurePath) -> str:
    """With even its slashes escaped. `as_uri` makes a network share's server the URI's host, which SQLite refuses."""
    return f"file:{quote(os.fsencode(file), safe='')}?mode=ro"


@contextmanager
def _scratch(folder: Path | None, failure: str) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            yield Path(scratch) / "backup.sqlite"
    except OSError as error:
        raise Failure(f"{failure}: {error.strerror}") from error
    except (SQLAlchemyError, sqlite3.Error) as error:
        raise Failure(f"{failure}: {cause_of(error)}") from error


def _url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()
