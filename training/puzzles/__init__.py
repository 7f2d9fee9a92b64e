"""Making and checking the puzzles: `python -m training.puzzles`."""
