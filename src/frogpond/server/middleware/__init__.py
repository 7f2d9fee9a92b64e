"""What stands between a request and its route."""
