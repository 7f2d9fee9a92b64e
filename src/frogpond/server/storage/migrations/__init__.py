"""Alembic's migrations, which a server runs when it opens an older database."""
