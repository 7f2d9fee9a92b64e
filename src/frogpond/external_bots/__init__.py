"""Other people's bots, for the lab, the server and the terminal: `module:Class` and `ugi:COMMAND`."""
