"""The database's tables as they are today. A change here needs a migration; a test holds the two together."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    false,
    true,
)


class UtcDateTime(TypeDecorator[datetime]):
    """Always read as UTC: SQLite drops the zone, and PostgreSQL answers in its own."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


metadata = MetaData()

# By content, so that editing an island's file never breaks a stored game.
islands = Table(
    "islands",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("content", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("island", String(64), ForeignKey("islands.digest"), nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("hit_faces", Integer, nullable=False),
    Column("lethal", Boolean),
    Column("seed", String(64), nullable=False),
    Column("contributions", Text, nullable=False),
    Column("rematch_of", String(32), ForeignKey("games.id"), unique=True),
    # Follows from the rest, but lets a server find the bots' turns without replaying every game.
    Column("awaits", String(8), nullable=False, index=True),
    Column("started_at", UtcDateTime, nullable=False),
    Column("played_at", UtcDateTime, nullable=False),
    Column("changes", Integer, nullable=False, server_default="0"),
    Column("stage", String(8), nullable=False, server_default="playing"),
    Column("code", String(16), unique=True, index=True),
    Column("clock", Integer),
    Column("deadline", Double, index=True),
    Column("free_talk", Boolean, nullable=False, server_default=true()),
    Column("draw_lots", Boolean, nullable=False, server_default=false()),
    Column("replay", String(32), unique=True, index=True),
    Column("hints", Boolean),
)

seats = Table(
    "seats",
    metadata,
    Column("game", String(32), ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("pirate", String(16), nullable=False),
    Column("name", Text),
    Column("bot", Text),
    Column("bot_seed", BigInteger),
    Column("auto", Boolean, nullable=False),
    Column("token_hash", String(64)),
    Column("pass_hash", String(64)),
    Column("stand_in", String(8)),
    Column("rank", String(8)),
)

# Append-only.
actions = Table(
    "actions",
    metadata,
    Column("game", String(32), ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("action", Text, nullable=False),
)

# The chat. Its name is part of the released format.
remarks = Table(
    "remarks",
    metadata,
    Column("game", String(32), ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("who", String(16)),
    Column("who_name", Text),
    Column("whom", String(16)),
    Column("whom_name", Text),
    Column("text", Text),
)
