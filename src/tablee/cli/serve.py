"""`tablee serve`."""

from pathlib import Path

from tablee.engine.errors import TableeError


def serve(
    *,
    lan: bool = False,
    host: str | None = None,
    port: int | None = None,
    public_url: str | None = None,
    data: Path | None = None,
    database: str | None = None,
    workers: int = 1,
    no_browser: bool = False,
) -> None:
    """Start the table and open it in the browser.

    Args:
        lan: Let other devices on your network join, and show the addresses and a QR code.
        host: The address to listen on, instead of 127.0.0.1.
        port: The port to listen on, instead of the first free one from 8642.
        public_url: Behind a reverse proxy, the address that players open, with its path if it has one.
        data: The folder for saved games, instead of your user's data folder.
        database: postgresql://user@host/name or sqlite:///path, instead of the file in that folder.
        workers: How many processes serve. More than one needs PostgreSQL.
        no_browser: Only print the address.
    """
    if lan and host:
        raise TableeError("--lan listens on every address, and --host on one. Give only one of them.")
    # The web stack takes longer to import than the other commands take to run.
    from tablee import server

    server.serve(
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        public_url=public_url,
        data=data,
        database=database,
        workers=workers,
        open_browser=not no_browser,
    )
