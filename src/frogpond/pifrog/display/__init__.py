"""PiFroG in English words, in a terminal and in a notebook."""
