"""Tools that make the PiFroG engine stronger: matches, self-play and learning."""
