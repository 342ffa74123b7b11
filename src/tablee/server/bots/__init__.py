"""Bots at tables. They think in another process, so that no game waits for them but their own."""
