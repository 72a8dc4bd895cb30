"""Web Push: the browsers' subscriptions, and the server's key."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("endpoint", "p256dh", "auth", "language", "told")),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String(16), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
