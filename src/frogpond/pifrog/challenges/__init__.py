"""Small tasks for a few pieces. `course` lists them, `challenge` plays one, and `search` solves it."""
