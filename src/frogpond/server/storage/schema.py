"""The database's tables as they stand at the newest migration."""

import sqlalchemy as sa

REVISION = "4"

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    # Null once the table is deleted. Its row stays for a while, so that no late write can bring it back.
    sa.Column("setup", sa.Text),
    # The rest follow from the log. They are here to be compared, searched and listed.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("waiting_for", sa.Text),
    sa.Column("listing", sa.Text),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("deadline", sa.Double),
)
_for_bot = sa.text("waiting_for = 'bot'")
sa.Index("tables_for_bots", tables.c.updated, sqlite_where=_for_bot, postgresql_where=_for_bot)
_running = sa.text("deadline IS NOT NULL")
sa.Index("tables_by_deadline", tables.c.deadline, sqlite_where=_running, postgresql_where=_running)

log = sa.Table(
    "log",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("request", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    sqlite_with_rowid=False,
)

gatherings = sa.Table(
    "gatherings",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    # Before revision 4, an organiser's decisions were not written to the tables. True until they have been.
    sa.Column("tables_behind", sa.Boolean),
)

gathering_signs = sa.Table(
    "gathering_signs",
    metadata,
    sa.Column("gathering_id", sa.Text, sa.ForeignKey("gatherings.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column("seen", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

gathering_members = sa.Table(
    "gathering_members",
    metadata,
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column(
        "gathering_id",
        sa.Text,
        sa.ForeignKey("gatherings.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    sqlite_with_rowid=False,
)

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)
