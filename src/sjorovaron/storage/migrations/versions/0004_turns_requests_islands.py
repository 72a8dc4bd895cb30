"""Two more house rules, in which stored games keep the printed numbers; requests for seats; and shared islands."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("wound_turns", sa.Integer, nullable=False, server_default="3"))
    op.add_column("games", sa.Column("extra_turns", sa.Integer, nullable=False, server_default="5"))
    op.add_column("seats", sa.Column("request_hash", sa.String(64)))
    op.add_column("islands", sa.Column("file", sa.Text))
    op.add_column("islands", sa.Column("used_at", sa.DateTime(timezone=True)))
