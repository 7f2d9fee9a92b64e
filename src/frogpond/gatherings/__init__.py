"""What a gathering is: its players, rounds, pairings and standings. Pure, and knows no particular game."""
