"""The database's tables as they are today. A change here needs a migration; a test holds the two together."""

from datetime import UTC, datetime

import sqlalchemy as sa


class UtcDateTime(sa.TypeDecorator[datetime]):
    """Always read as UTC: SQLite drops the zone, and PostgreSQL answers in its own."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


metadata = sa.MetaData()

# By content, so that editing an island's file never breaks a stored game.
islands = sa.Table(
    "islands",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("content", sa.Text, nullable=False),
    sa.Column("file", sa.Text),  # as it was first shared; null for one that has only been played on
    sa.Column("used_at", UtcDateTime),  # when it was last shared, or taken for a game
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("island", sa.String(64), sa.ForeignKey("islands.digest"), nullable=False),
    sa.Column("rules_version", sa.Integer, nullable=False),
    sa.Column("hit_faces", sa.Integer, nullable=False),
    sa.Column("lethal", sa.Boolean),
    sa.Column("seed", sa.String(64), nullable=False),
    sa.Column("contributions", sa.Text, nullable=False),
    sa.Column("rematch_of", sa.String(32), sa.ForeignKey("games.id"), unique=True),
    # Follows from the rest, but lets a server find the bots' turns without replaying every game.
    sa.Column("awaits", sa.String(8), nullable=False, index=True),
    sa.Column("started_at", UtcDateTime, nullable=False),
    sa.Column("played_at", UtcDateTime, nullable=False),
    sa.Column("changes", sa.Integer, nullable=False, server_default="0"),
    sa.Column("stage", sa.String(8), nullable=False, server_default="playing"),
    sa.Column("code", sa.String(16), unique=True, index=True),
    sa.Column("clock", sa.Integer),
    sa.Column("deadline", sa.Double, index=True),
    sa.Column("free_talk", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("draw_lots", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("replay", sa.String(32), unique=True, index=True),
    sa.Column("hints", sa.Boolean),
    sa.Column("wound_turns", sa.Integer, nullable=False, server_default="3"),
    sa.Column("extra_turns", sa.Integer, nullable=False, server_default="5"),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("pirate", sa.String(16), nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("bot", sa.Text),
    sa.Column("bot_seed", sa.BigInteger),
    sa.Column("auto", sa.Boolean, nullable=False),
    sa.Column("token_hash", sa.String(64)),
    sa.Column("pass_hash", sa.String(64)),
    sa.Column("stand_in", sa.String(8)),
    sa.Column("rank", sa.String(8)),
    sa.Column("request_hash", sa.String(64)),
)

# Append-only.
actions = sa.Table(
    "actions",
    metadata,
    sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("action", sa.Text, nullable=False),
)

# The chat. Its name is part of the released format.
remarks = sa.Table(
    "remarks",
    metadata,
    sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("who", sa.String(16)),
    sa.Column("who_name", sa.Text),
    sa.Column("whom", sa.String(16)),
    sa.Column("whom_name", sa.Text),
    sa.Column("text", sa.Text),
)

# Web Push. By a seat's token, which holds in its rematches too and ends when the seat changes hands.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("token_hash", sa.String(64), primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("told", sa.Text, nullable=False),  # the last turn that a message was sent for
)

# What a server makes once, and shares with the others on its database.
server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("name", sa.String(16), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)
