"""`tablee serve`."""

from pathlib import Path


def serve(
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    data: Path | None = None,
    database: str | None = None,
    no_browser: bool = False,
) -> None:
    """Start the table and open it in the browser.

    Args:
        host: The address to listen on. With 0.0.0.0, others on your network can join.
        port: The port to listen on, instead of the first free one from 8642.
        data: The folder for saved games, instead of your user's data folder.
        database: A SQLite URL, instead of the file in that folder.
        no_browser: Only print the address.
    """
    # The web stack takes longer to import than the other commands take to run.
    from tablee import server

    server.serve(host=host, port=port, data=data, database=database, open_browser=not no_browser)
