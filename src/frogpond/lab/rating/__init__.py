"""Rating one bot against a game's ladder."""
