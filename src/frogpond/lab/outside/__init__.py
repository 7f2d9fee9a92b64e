"""Bots that are not Frogpond's own: a user's class, or a UGI engine, each kept where it can be stopped."""
