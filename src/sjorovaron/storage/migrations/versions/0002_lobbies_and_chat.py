"""Lobbies, hosts, stand-ins, clocks, talk and replays."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("changes", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("stage", sa.String(8), nullable=False, server_default="playing"))
    op.add_column("games", sa.Column("code", sa.String(16)))
    op.add_column("games", sa.Column("clock", sa.Integer))
    op.add_column("games", sa.Column("deadline", sa.Double))
    op.add_column("games", sa.Column("free_talk", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("games", sa.Column("draw_lots", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("games", sa.Column("replay", sa.String(32)))
    op.create_index("ix_games_code", "games", ["code"], unique=True)
    op.create_index("ix_games_deadline", "games", ["deadline"])
    op.create_index("ix_games_replay", "games", ["replay"], unique=True)
    op.add_column("seats", sa.Column("pass_hash", sa.String(64)))
    op.add_column("seats", sa.Column("stand_in", sa.String(8)))
    op.add_column("seats", sa.Column("rank", sa.String(8)))
    op.create_table(
        "remarks",
        sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("who", sa.String(16)),
        sa.Column("who_name", sa.Text),
        sa.Column("whom", sa.String(16)),
        sa.Column("whom_name", sa.Text),
        sa.Column("text", sa.Text),
    )

    db = op.get_bind()
    for id in db.scalars(sa.text("SELECT id FROM games")).all():
        db.execute(sa.text("UPDATE games SET replay = :new WHERE id = :id"), {"id": id, "new": secrets.token_hex(16)})
    op.execute(
        "UPDATE seats SET rank = 'host' WHERE seat = "
        "(SELECT min(seat) FROM seats AS people WHERE people.game = seats.game AND people.bot IS NULL)"
    )
