"""The table in a browser: HTTP and WebSocket over a SQLite store. See docs/server.md."""
