"""Running a gathering, and its tables."""
