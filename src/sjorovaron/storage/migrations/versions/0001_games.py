"""Islands, games, seats and actions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "islands",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("island", sa.String(64), sa.ForeignKey("islands.digest"), nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("hit_faces", sa.Integer, nullable=False),
        sa.Column("lethal", sa.Boolean),
        sa.Column("seed", sa.String(64), nullable=False),
        sa.Column("contributions", sa.Text, nullable=False),
        sa.Column("rematch_of", sa.String(32), sa.ForeignKey("games.id"), unique=True),
        sa.Column("awaits", sa.String(8), nullable=False, index=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("played_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("pirate", sa.String(16), nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("bot_seed", sa.BigInteger),
        sa.Column("auto", sa.Boolean, nullable=False),
        sa.Column("token_hash", sa.String(64)),
    )
    op.create_table(
        "actions",
        sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("action", sa.Text, nullable=False),
    )
