"""The processes and threads that serve, search and run a host's bots."""
