"""Gatherings, and the devices that list them."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "gatherings",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "gathering_members",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column(
            "gathering_id", sa.Text, sa.ForeignKey("gatherings.id", ondelete="CASCADE"), primary_key=True
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_gathering_members_gathering_id", "gathering_members", ["gathering_id"])
