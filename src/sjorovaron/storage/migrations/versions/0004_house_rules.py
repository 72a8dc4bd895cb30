"""Two more house rules. Stored games keep the printed numbers."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("wound_turns", sa.Integer, nullable=False, server_default="3"))
    op.add_column("games", sa.Column("extra_turns", sa.Integer, nullable=False, server_default="5"))
