"""What the course claims, measured and proved: `python -m training.course`."""
