"""Reads and writes stored games. Every method is one transaction, and blocks."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection, Engine, exists, insert, literal, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from ..engine import Island, Rules
from ..engine.rules import RULES_VERSION
from .database import cause_of
from .dice import Dice
from .refusals import Refused
from .schema import actions, games, islands, seats
from .seats import Seat, Setup

Awaits = Literal["person", "bot", "nobody"]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Listing:
    id: str
    island: Island
    seats: tuple[Seat, ...]
    over: bool
    played_at: datetime


class Storage:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except IntegrityError as error:  # somebody else has written the same row first
            raise Refused("stale_version") from error
        except SQLAlchemyError as error:
            log.error("The database failed: %s", cause_of(error))
            raise Refused("storage_failed") from error

    def ping(self) -> None:
        with self._transaction() as db:
            db.execute(select(games.c.id).limit(1))

    def add_game(
        self,
        game: str,
        setup: Setup,
        token_hashes: Sequence[str | None],
        opening: Sequence[str],
        awaits: Awaits,
        rematch_of: str | None = None,
    ) -> None:
        island, now = setup.island, datetime.now(UTC)
        with self._transaction() as db:
            row = select(literal(island.digest), literal(json.dumps(island.to_dict())))
            missing = row.where(~exists().where(islands.c.digest == island.digest))
            db.execute(insert(islands).from_select(["digest", "content"], missing))
            db.execute(
                insert(games).values(
                    id=game,
                    island=island.digest,
                    rules_version=RULES_VERSION,
                    hit_faces=setup.rules.hit_faces,
                    lethal=setup.rules.lethal,
                    seed=setup.dice.seed.hex(),
                    contributions=" ".join(part.hex() for part in setup.dice.contributions),
                    rematch_of=rematch_of,
                    awaits=awaits,
                    started_at=now,
                    played_at=now,
                )
            )
            rows = [
                {"game": game, "seat": number, "token_hash": token_hashes[number], **asdict(seat)}
                for number, seat in enumerate(setup.seats)
            ]
            db.execute(insert(seats), rows)
            _add_actions(db, game, 0, opening)

    def append(self, game: str, version: int, played: Sequence[str], awaits: Awaits) -> None:
        with self._transaction() as db:
            _add_actions(db, game, version, played)
            db.execute(update(games).where(games.c.id == game).values(awaits=awaits, played_at=datetime.now(UTC)))

    def setup(self, game: str) -> Setup:
        with self._transaction() as db:
            row = db.execute(select(games, islands.c.content).join(islands).where(games.c.id == game)).one_or_none()
            crew = _seats(db, game)
        if row is None:
            raise Refused("no_such_game")
        if row.rules_version != RULES_VERSION:
            raise ValueError(f"it is played by version {row.rules_version} of the rules")
        dice = Dice(bytes.fromhex(row.seed), tuple(map(bytes.fromhex, row.contributions.split())))
        return Setup(Island.from_dict(json.loads(row.content)), Rules(row.hit_faces, row.lethal), crew, dice)

    def actions(self, game: str, since: int = 0) -> list[str]:
        query = select(actions.c.action).where(actions.c.game == game, actions.c.number >= since)
        with self._transaction() as db:
            return list(db.scalars(query.order_by(actions.c.number)))

    def island(self, digest: str) -> Island | None:
        with self._transaction() as db:
            content = db.scalar(select(islands.c.content).where(islands.c.digest == digest))
        return None if content is None else Island.from_dict(json.loads(content))

    def token_hashes(self, game: str) -> list[str | None]:
        with self._transaction() as db:
            return list(db.scalars(select(seats.c.token_hash).where(seats.c.game == game).order_by(seats.c.seat)))

    def replace_token(self, game: str, seat: int, token_hash: str) -> None:
        with self._transaction() as db:
            db.execute(update(seats).where(seats.c.game == game, seats.c.seat == seat).values(token_hash=token_hash))

    def rematch_of(self, game: str) -> str | None:
        with self._transaction() as db:
            return db.scalars(select(games.c.id).where(games.c.rematch_of == game)).one_or_none()

    def awaiting_bots(self) -> list[str]:
        with self._transaction() as db:
            return list(db.scalars(select(games.c.id).where(games.c.awaits == "bot")))

    def listings(self) -> list[Listing]:
        """Every game, the one last played first."""
        query = select(games.c.id, games.c.awaits, games.c.played_at, islands.c.content).join(islands)
        with self._transaction() as db:
            return [
                Listing(
                    row.id,
                    Island.from_dict(json.loads(row.content)),
                    _seats(db, row.id),
                    row.awaits == "nobody",
                    row.played_at.replace(tzinfo=row.played_at.tzinfo or UTC),  # SQLite drops the zone
                )
                for row in db.execute(query.order_by(games.c.played_at.desc())).all()
            ]


def _add_actions(db: Connection, game: str, version: int, played: Sequence[str]) -> None:
    rows = [{"game": game, "number": number, "action": action} for number, action in enumerate(played, version)]
    db.execute(insert(actions), rows)


def _seats(db: Connection, game: str) -> tuple[Seat, ...]:
    rows = db.execute(select(seats).where(seats.c.game == game).order_by(seats.c.seat))
    return tuple(Seat(row.pirate, row.name, row.bot, row.auto, row.bot_seed) for row in rows)
