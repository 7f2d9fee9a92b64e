"""Keeping tables in SQLite or PostgreSQL."""
