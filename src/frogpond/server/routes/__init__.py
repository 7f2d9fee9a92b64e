"""The routes. Each parses its request, calls one use case of the service, and answers."""
