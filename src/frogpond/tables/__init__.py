"""Seats, turns, bots' turns and storage. Nothing here knows HTTP or any particular game."""
