"""The parts of `frogpond play`."""
