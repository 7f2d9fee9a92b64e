"""What helps a player get better: winning chances, the review of a game, and puzzles."""
