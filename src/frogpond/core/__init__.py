"""What every game has in common: its protocol, its states' shape and its errors."""
