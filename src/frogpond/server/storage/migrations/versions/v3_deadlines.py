"""When each running clock runs out."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("tables", sa.Column("deadline", sa.Double))
    running = sa.text("deadline IS NOT NULL")
    op.create_index(
        "tables_by_deadline", "tables", ["deadline"], sqlite_where=running, postgresql_where=running
    )
