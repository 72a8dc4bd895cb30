"""Fills a database with copies of the games in it. It asks the database for its columns, so it outlives migrations."""

import secrets
import sqlite3
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path


def fill(played: Path, database: Path, games: int) -> list[str]:
    """Makes `database` from `played`, with so many games in all. Returns the copies' ids."""
    with closing(sqlite3.connect(played)) as source, closing(sqlite3.connect(database)) as db:
        source.backup(db)
        originals = _names(db, "SELECT id FROM games")
        copies = {secrets.token_hex(16): id for id in islice(cycle(originals), games - len(originals))}
        with db:
            db.execute("CREATE TEMP TABLE copies (copy, original)")
            db.executemany("INSERT INTO copies VALUES (?, ?)", copies.items())
            _copy(db, "games", "id")
            for table in _names(db, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'games'"):
                for key in _names(
                    db, """SELECT "from" FROM pragma_foreign_key_list(?) WHERE "table" = 'games'""", table
                ):
                    _copy(db, table, key)
    return list(copies)


def _copy(db: sqlite3.Connection, table: str, key: str) -> None:
    """`key` is the column with the game's id."""
    values = {column: f'old."{column}"' for column in _names(db, "SELECT name FROM pragma_table_info(?)", table)}
    for index in _names(db, 'SELECT name FROM pragma_index_list(?) WHERE "unique"', table):
        columns = _names(db, "SELECT name FROM pragma_index_info(?)", index)
        if key not in columns:
            for column in columns:  # as long as the old value, and NULL where that is
                values[column] = f'substr(lower(hex(randomblob(32))), 1, length(old."{column}"))'
    values[key] = "copies.copy"
    db.execute(
        f'INSERT INTO "{table}" SELECT {", ".join(values.values())} '
        f'FROM copies CROSS JOIN "{table}" AS old ON old."{key}" = copies.original'
    )


def _names(db: sqlite3.Connection, query: str, *parameters: str) -> list[str]:
    return [name for (name,) in db.execute(query, parameters)]
