"""Tables, their logs, the devices that list them, and the server's secret."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("setup", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("waiting_for", sa.Text),
        sa.Column("listing", sa.Text),
        sa.Column("updated", sa.Double, nullable=False),
    )
    for_bot = sa.text("waiting_for = 'bot'")
    op.create_index("tables_for_bots", "tables", ["updated"], sqlite_where=for_bot, postgresql_where=for_bot)
    op.create_table(
        "log",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("request", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_members_table_id", "members", ["table_id"])
    settings = op.create_table(
        "settings", sa.Column("name", sa.Text, primary_key=True), sa.Column("value", sa.Text, nullable=False)
    )
    op.bulk_insert(settings, [{"name": "secret", "value": secrets.token_hex(32)}])
