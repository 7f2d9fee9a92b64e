"""From a plan to games played and counted, on any kind of worker."""
