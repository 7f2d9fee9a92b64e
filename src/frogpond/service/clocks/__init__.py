"""The time by which tables' clocks run, and games that are lost on time."""
