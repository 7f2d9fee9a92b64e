"""The service over HTTP and WebSocket: routes, guards and the SQL store."""
