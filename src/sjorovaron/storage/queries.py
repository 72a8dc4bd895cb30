"""Reads and writes stored games and islands. Every method is one transaction, and blocks."""

import json
import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from prometheus_client import Counter, Histogram
from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Table,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    union_all,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from ..engine import Island
from ..table.change import Change
from ..table.errors import Refused
from ..table.state import Seat, Setup
from ..table.state.chat import LINES_KEPT
from ..table.state.table_state import Awaits
from ..table.store import Stored
from . import rows, sqlite_moves
from .database import CHANNEL, cause_of, snapshots
from .schema import actions, games, islands, remarks, seats, subscriptions

BATCH = 100
"""So many games fit in one of PostgreSQL's notifications."""
WRITE_TRUSTED_SECONDS = 1.0
"""For so long, the last write's outcome says whether the database can be written to."""
ROOM_BYTES = 256 * 1024
"""After a failed write there must be room for this: a small one would fit in what the failed one left."""

logger = logging.getLogger(__name__)

SECONDS_BUCKETS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5)
_ACTIONS = Counter("sjorovaron_actions", "Actions stored, throws included")
_COMMITS = Histogram("sjorovaron_commit_seconds", "Transactions that store moves and commands", buckets=SECONDS_BUCKETS)
_STORAGE_FAILURES = Counter("sjorovaron_storage_failures", "Transactions that the database failed")

# Built once, since they are used all the time.
_FOLLOW = update(games).where(games.c.id == bindparam("game"), games.c.changes == bindparam("followed"))
_APPEND = insert(actions)
_CHANGES = select(games.c.id, games.c.changes).where(games.c.id.in_(bindparam("ids", expanding=True)))
_OVERDUE = union_all(
    select(games.c.id).where(games.c.awaits == "bot", games.c.played_at < bindparam("since")),
    select(games.c.id).where(games.c.deadline <= bindparam("now")),
)
_NEXT = games.alias()
_REMATCH = select(_NEXT.c.id).where(_NEXT.c.rematch_of == games.c.id).scalar_subquery().label("rematch")
_GAME = select(games, islands.c.content, _REMATCH).join(islands).where(games.c.id == bindparam("game"))


@dataclass(frozen=True)
class Listing:
    id: str
    island: Island | None
    """None if it is damaged."""
    seats: tuple[Seat, ...]
    stage: str
    over: bool
    played_at: datetime


class Storage:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_postgresql = engine.dialect.name == "postgresql"
        self._snapshots = snapshots(engine)
        self._last_failure = ("", 0.0)
        self._writable, self._writable_until = True, 0.0
        self._checking = threading.Lock()

    @contextmanager
    def transaction(self, engine: Engine | None = None) -> Iterator[Connection]:
        with self._refusing(), (engine or self.engine).begin() as connection:
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        """A transaction whose outcome `check_health` goes by."""
        with self._refusing(is_write=True), self.engine.begin() as db:
            yield db
            commits = db.in_transaction()
        if commits:
            self._note_write(succeeded=True)

    @contextmanager
    def _refusing(self, *, is_write: bool = False) -> Iterator[None]:
        """Turns the database's errors into refusals."""
        try:
            yield
        except (IntegrityError, sqlite3.IntegrityError) as error:  # somebody else has written the same row first
            raise Refused("stale_version") from error
        except (SQLAlchemyError, sqlite3.Error) as error:
            _STORAGE_FAILURES.inc()
            if is_write:
                self._note_write(succeeded=False)
            (last, until), cause = self._last_failure, cause_of(error)
            if cause != last or time.monotonic() > until:  # or the log would fill what is left of the disk
                self._last_failure = cause, time.monotonic() + 10
                logger.error("The database failed: %s", cause)
            raise Refused("storage_failed") from error

    def upsert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can say what happens on a conflict."""
        return postgresql.insert(table) if self.is_postgresql else sqlite.insert(table)

    def _note_write(self, *, succeeded: bool) -> None:
        self._writable, self._writable_until = succeeded, time.monotonic() + WRITE_TRUSTED_SECONDS

    def check_health(self) -> None:
        """Refuses unless the database can be read and written. It tries a write only if there has just been none."""
        with self.transaction() as db:
            db.execute(select(games.c.id).limit(1))
        with self._checking:
            if time.monotonic() >= self._writable_until:
                self._try_a_write(0 if self._writable else ROOM_BYTES)
        if not self._writable:
            raise Refused("storage_failed")

    def _try_a_write(self, size: int) -> None:
        """It reaches the disk, but leaves no row. The filling is random, since PostgreSQL would compress it."""
        digest = secrets.token_hex(8)
        with self._writing() as db:
            db.execute(insert(islands), {"digest": digest, "content": secrets.token_hex(size // 2)})
            db.execute(delete(islands).where(islands.c.digest == digest))

    def add_game(
        self,
        game: str,
        setup: Setup,
        played: Sequence[str],
        awaits: Awaits,
        deadline: float | None = None,
        rematch_of: str | None = None,
    ) -> None:
        now = datetime.now(UTC)
        row = {"awaits": awaits, "deadline": deadline, "rematch_of": rematch_of, "started_at": now, "played_at": now}
        with self._writing() as db:
            self._add_island(db, setup.island)
            db.execute(insert(games), {"id": game, **row, **rows.of_setup(setup)})
            if setup.seats:
                db.execute(insert(seats), rows.of_seats(game, setup.seats))
            if played:
                db.execute(_APPEND, rows.of_actions(game, 0, played))

    def write(self, changes: Sequence[Change]) -> bool:
        """All or nothing. False if one of them came too late: somebody else had changed its game."""
        began, now = time.perf_counter(), datetime.now(UTC)
        plain = not self.is_postgresql and all(map(sqlite_moves.can_write, changes))
        if stored := self._write_plain(changes, now) if plain else self._write_any(changes, now):
            _COMMITS.observe(time.perf_counter() - began)
            _ACTIONS.inc(sum(len(change.entries) for change in changes))
        return stored

    def _write_plain(self, changes: Sequence[Change], now: datetime) -> bool:
        with self._refusing(is_write=True):
            if stored := sqlite_moves.write(self.engine, changes, now):
                self._note_write(succeeded=True)
        return stored

    def _write_any(self, changes: Sequence[Change], now: datetime) -> bool:
        # In one order on every server, so that two never wait for each other.
        ordered = sorted(changes, key=lambda change: change.before.id)
        heads = [rows.of_change(change, now) for change in ordered]
        played = [row for each in ordered for row in rows.of_actions(each.before.id, each.before.version, each.entries)]
        with self._writing() as db:
            if db.execute(_FOLLOW, heads).rowcount != len(heads):
                db.rollback()
                return False
            if played:
                db.execute(_APPEND, played)
            for change in ordered:
                self._write_setup_and_chat(db, change)
            self._notify(db, {change.after.id: change.after.changes for change in ordered})
        return True

    def delete(self, ids: Collection[str]) -> None:
        with self.transaction() as db:
            db.execute(update(games).where(games.c.id.in_(ids)).values(changes=games.c.changes + 1))  # locks them
            db.execute(update(games).where(games.c.rematch_of.in_(ids)).values(rematch_of=None))
            for table in (actions, remarks, seats):
                db.execute(delete(table).where(table.c.game.in_(ids)))
            db.execute(delete(games).where(games.c.id.in_(ids)))
            seated = select(seats.c.token_hash).where(seats.c.token_hash.is_not(None))
            db.execute(delete(subscriptions).where(subscriptions.c.token_hash.not_in(seated)))
            self._notify(db, dict.fromkeys(ids))

    def read(self, game: str, version: int = 0, line: int = 0) -> Stored:
        """With the actions from that version on, and the chat after that line. Raises ValueError if it is damaged."""
        played = select(actions.c.number, actions.c.action).where(actions.c.game == game, actions.c.number >= version)
        said = select(remarks).where(remarks.c.game == game, remarks.c.number > line)
        with self.transaction(self._snapshots) as db:
            row = db.execute(_GAME, {"game": game}).mappings().one_or_none()
            if row is None:
                raise Refused("no_such_game")
            crew = _seats(db, game)
            entries = db.execute(played.order_by(actions.c.number)).all()
            talk = db.execute(said.order_by(remarks.c.number)).mappings().all()
        if entries and entries[-1].number != version + len(entries) - 1:
            raise ValueError("some of its actions are missing")
        setup, entered = rows.to_setup(row, crew), [entry.action for entry in entries]
        return Stored(setup, entered, list(map(rows.to_chat_line, talk)), row["changes"], row["deadline"])

    def changes(self, ids: Sequence[str]) -> dict[str, int]:
        """Of those that still exist."""
        with self.transaction() as db:
            parts = (ids[start : start + 500] for start in range(0, len(ids), 500))
            return {id: changes for part in parts for id, changes in db.execute(_CHANGES, {"ids": part})}

    def played_at(self, ids: Sequence[str]) -> dict[str, float]:
        """Of those that still exist, in seconds since 1970."""
        with self.transaction() as db:
            found = db.execute(select(games.c.id, games.c.played_at).where(games.c.id.in_(ids)))
            return {id: played_at.timestamp() for id, played_at in found}

    def others_writes(self) -> int | None:
        """On SQLite, a number that changes when another process has written."""
        if self.is_postgresql:
            return None
        with self.transaction() as db:
            return db.exec_driver_sql("PRAGMA data_version").scalar()

    def island(self, digest: str) -> Island | None:
        with self.transaction() as db:
            content = db.scalar(select(islands.c.content).where(islands.c.digest == digest))
        return None if content is None else rows.to_island(content)

    def add_island(self, island: Island, file: str) -> None:
        with self.transaction() as db:
            self._add_island(db, island, file)

    def island_file(self, digest: str) -> str | None:
        with self.transaction() as db:
            file: str | None = db.scalar(select(islands.c.file).where(islands.c.digest == digest))
        return file

    def delete_unused_islands(self, since: datetime) -> None:
        """Those that no stored game is played on, and that nobody has shared or played on since then."""
        old = or_(islands.c.used_at.is_(None), islands.c.used_at < since)
        with self.transaction() as db:
            db.execute(delete(islands).where(old, islands.c.digest.not_in(select(games.c.island))))

    def with_code(self, code: str) -> str | None:
        return self._find(games.c.code == code, games.c.awaits != "nobody")

    def with_replay(self, replay: str) -> str | None:
        return self._find(games.c.replay == replay, games.c.awaits == "nobody")

    def rematch_of(self, game: str) -> str | None:
        return self._find(games.c.rematch_of == game)

    def overdue(self, bots_since: datetime) -> list[str]:
        """The games whose clock has run out, or that have waited for a bot since before then."""
        with self.transaction() as db:
            return list(db.scalars(_OVERDUE, {"since": bots_since, "now": time.time()}))

    def untouched(self, since: datetime) -> list[str]:
        """A batch of the games in which nothing has happened since then."""
        with self.transaction() as db:
            return list(db.scalars(select(games.c.id).where(games.c.played_at < since).limit(BATCH)))

    def listings(self) -> list[Listing]:
        """Every game, the one last played first."""
        query = select(games, islands.c.content).join(islands).order_by(games.c.played_at.desc())
        with self.transaction() as db:
            found = [(row, rows.to_seats(_seats(db, row.id))) for row in db.execute(query).all()]
        return [
            Listing(row.id, _island_if_whole(row.content), crew, row.stage, row.awaits == "nobody", row.played_at)
            for row, crew in found
        ]

    def _find(self, *conditions: ColumnElement[bool]) -> str | None:
        with self.transaction() as db:
            found: str | None = db.scalar(select(games.c.id).where(*conditions))
        return found

    def _write_setup_and_chat(self, db: Connection, change: Change) -> None:
        before, after, game = change.before, change.after, change.before.id
        if after.setup.island is not before.setup.island:
            self._add_island(db, after.setup.island)
        if after.setup is not before.setup:
            db.execute(update(games).where(games.c.id == game), rows.of_setup(after.setup))
        if after.setup.seats is not before.setup.seats:
            db.execute(delete(seats).where(seats.c.game == game))
            if after.setup.seats:
                db.execute(insert(seats), rows.of_seats(game, after.setup.seats))
        if change.lines:
            db.execute(insert(remarks), [rows.of_chat_line(game, line) for line in change.lines])
            forgotten = remarks.c.number <= after.last_line - LINES_KEPT
            db.execute(delete(remarks).where(remarks.c.game == game, forgotten))

    def _add_island(self, db: Connection, island: Island, file: str | None = None) -> None:
        adding = self.upsert(islands)
        again = {"used_at": adding.excluded.used_at, "file": func.coalesce(islands.c.file, adding.excluded.file)}
        row = {**rows.of_island(island), "file": file, "used_at": datetime.now(UTC)}
        db.execute(adding.on_conflict_do_update(index_elements=[islands.c.digest], set_=again), row)

    def _notify(self, db: Connection, changes: Mapping[str, int | None]) -> None:
        """The other servers hear of it if it is committed, and only then."""
        if self.is_postgresql and changes:
            db.execute(select(func.pg_notify(CHANNEL, json.dumps({"changes": changes}))))


def _seats(db: Connection, game: str) -> Sequence[rows.Row]:
    return db.execute(select(seats).where(seats.c.game == game).order_by(seats.c.seat)).mappings().all()


def _island_if_whole(content: str) -> Island | None:
    try:
        return rows.to_island(content)
    except ValueError:
        return None
