"""Playing at a table, looking back through its game, and keeping it in step with the store."""
