"""Writes plain moves to SQLite by the driver alone. Through SQLAlchemy, such a commit takes twice the processor time.

It stores what `Storage.write` otherwise would; a test holds the two together.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from itertools import chain

from sqlalchemy import Engine
from sqlalchemy.engine.interfaces import DBAPICursor

from ..table.change import Change

_HAS_UPDATE_FROM = sqlite3.sqlite_version_info >= (3, 33)
_FOLLOW = """
    UPDATE games SET changes = column3, awaits = column4, deadline = column5, played_at = column6
    FROM (VALUES {}) WHERE id = column1 AND changes = column2
"""
_APPEND = "INSERT INTO actions (game, number, action) VALUES {}"


def can_write(change: Change) -> bool:
    return _HAS_UPDATE_FROM and bool(change.entries) and change.setup is change.before.setup and not change.lines


def write(engine: Engine, changes: Sequence[Change], now: datetime) -> bool:
    """All or nothing. False if one of them came too late."""
    played_at = now.replace(tzinfo=None).isoformat(" ", "microseconds")  # as SQLAlchemy writes it
    heads, played = [], []
    for change in changes:
        before, after = change.before, change.after
        heads.append((before.id, before.changes, after.changes, after.awaits, after.deadline, played_at))
        played += [(before.id, number, action) for number, action in enumerate(change.entries, before.version)]
    with closing(engine.raw_connection()) as connection:  # the pool rolls back whatever is not committed
        cursor = connection.cursor()
        cursor.execute("BEGIN")
        if _execute(cursor, _FOLLOW, heads) != len(heads):
            return False
        _execute(cursor, _APPEND, played)
        connection.commit()
    return True


def _execute(cursor: DBAPICursor, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    """With all rows at once: `executemany` would wait for the busy server's GIL after each. Returns their count."""
    row = f"({', '.join('?' * len(rows[0]))})"
    cursor.execute(statement.format(", ".join([row] * len(rows))), list(chain.from_iterable(rows)))
    return cursor.rowcount
