"""`tablee key`."""

from pathlib import Path


def key(*, data: Path | None = None, database: str | None = None) -> None:
    """Print the owner's key, which opens all games and packs from another device.

    Args:
        data: The server's folder, if it is given one.
        database: The server's database, if it is given one.
    """
    from tablee import server

    print(server.owner_key(data=data, database=database))
