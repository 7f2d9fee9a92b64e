"""Opponents that the PiFroG engine is measured against."""
