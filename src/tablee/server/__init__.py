"""The table in a browser: HTTP and WebSocket over SQLite or PostgreSQL. See docs/server.md."""

from pathlib import Path

__all__ = ["owner_key", "serve"]


def serve(
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    data: Path | None = None,
    database: str | None = None,
    public_url: str | None = None,
    workers: int = 1,
    open_browser: bool = True,
) -> None:
    """Print the address and serve until Ctrl-C. Raises a TableeError if the server cannot start.

    With no `port`, the first free one from the default on is used; with 0, any free one.
    """
    # Imported late, so that the bot worker and the other commands do not load the web stack.
    from tablee.server.launch import launch

    launch(host, port, data, database, public_url=public_url, workers=workers, open_browser=open_browser)


def owner_key(*, data: Path | None = None, database: str | None = None) -> str:
    """Of the server that was started with these arguments."""
    from tablee.server.launch import read_owner_key

    return read_owner_key(data, database)
