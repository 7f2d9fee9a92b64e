"""The routes, and what they take and give. Each parses its request, calls one use case, and answers."""
