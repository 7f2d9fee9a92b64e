"""Results as words, tables, charts and files."""
