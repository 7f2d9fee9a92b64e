"""What chance does in Frogiz: the odds at a table, a finished game's luck, and experiments."""
