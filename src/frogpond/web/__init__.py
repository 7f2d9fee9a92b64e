"""Pages, HTTP and WebSocket routes, static files and translations."""
