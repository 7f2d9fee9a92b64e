"""Builds the static site: the same pages, with the service in a worker. `scripts/site` runs it."""
