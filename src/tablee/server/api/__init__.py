"""HTTP and WebSocket. Handlers check a key, call the lobby or a table, and return a Struct of the schema."""
