"""What the engine offers away from the table: analysis, review, puzzles and a course."""
