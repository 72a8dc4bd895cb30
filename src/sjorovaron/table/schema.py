"""The database's tables as they are today. A change here needs a migration; a test holds the two together."""

from sqlalchemy import BigInteger, Boolean, Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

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
    # Follows from the actions, but lets a restart find the bots' turns without replaying every game.
    Column("awaits", String(8), nullable=False, index=True),
    Column("started_at", DateTime(timezone=True), nullable=False),
    Column("played_at", DateTime(timezone=True), nullable=False),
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
)

# Append-only. The key also keeps two servers from both answering the same version.
actions = Table(
    "actions",
    metadata,
    Column("game", String(32), ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("action", Text, nullable=False),
)
