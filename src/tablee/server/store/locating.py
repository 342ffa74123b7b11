"""From `--data` and `--database` to a database."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tablee.engine.errors import TableeError, how_to_install
from tablee.packs.library import data_folder
from tablee.server.store.database import Database
from tablee.server.store.sqlite import SQLite

_URL_FIX = "Give --database sqlite:///path/to/tablee.db or postgresql://user@host/name, or leave it out."


def locate(data: Path | None, url: str | None = None) -> Database:
    folder = data_folder(data)
    default = SQLite(folder, folder / "tablee.db")
    if url is None:
        return default
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise TableeError(f"The value of --database is not a database URL. {_URL_FIX}") from None
    backend = parsed.get_backend_name()
    if backend in ("postgresql", "postgres"):
        # The same key, so that the owner stays the owner when the games move.
        return _postgresql(folder, default.key_file, parsed)
    if backend != "sqlite":
        raise TableeError(f"Tablée keeps its games in SQLite or PostgreSQL, not in {backend}. {_URL_FIX}")
    if not parsed.database or parsed.database == ":memory:":
        raise TableeError(f"A database in memory would lose every game. {_URL_FIX}")
    return SQLite(folder, Path(parsed.database).expanduser().absolute())


def _postgresql(folder: Path, key_file: Path, url: URL) -> Database:
    # The end of such a password would be taken for the host, and shown.
    if "@" in f"{url.host}{url.database}":
        raise TableeError("The value of --database has a second @. In a name or a password, write it %40.")
    try:
        from tablee.server.store.postgres import PostgreSQL
    except ImportError:
        raise TableeError(
            f"PostgreSQL needs a driver that is not installed. {how_to_install('postgresql')}"
        ) from None
    return PostgreSQL(folder, key_file, url)
