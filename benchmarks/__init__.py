"""Measurements. Each module is a command."""
