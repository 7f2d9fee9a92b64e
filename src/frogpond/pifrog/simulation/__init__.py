"""What the lab needs of PiFroG."""
