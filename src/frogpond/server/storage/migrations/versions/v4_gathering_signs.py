"""When a gathering's players were last there, and which gatherings' tables lack their corrected results."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "gathering_signs",
        sa.Column(
            "gathering_id", sa.Text, sa.ForeignKey("gatherings.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.add_column("gatherings", sa.Column("tables_behind", sa.Boolean))
    op.execute("UPDATE gatherings SET tables_behind = true")
