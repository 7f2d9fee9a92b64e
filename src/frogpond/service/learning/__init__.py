"""Away from the table: lessons, challenges, puzzles, analysis and review."""
