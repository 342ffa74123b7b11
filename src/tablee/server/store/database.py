"""Finds the SQLite file, claims it, checks it and brings it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, StaticPool, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from tablee.engine.errors import TableeError

MIGRATIONS = Path(__file__).parent / "migrations"
_URL_FIX = "Give --database sqlite:///path/to/tablee.db, or leave it out."
_FOLDER_FIX = "Give --data a folder on a local disk that you can write to."


def database_path(data: Path | None, url: str | None) -> Path:
    if url is None:
        folder = user_data_path("tablee", appauthor=False) if data is None else data
        return folder.expanduser().absolute() / "tablee.db"
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise TableeError(f"The value of --database is not a database URL. {_URL_FIX}") from None
    if parsed.get_backend_name() != "sqlite":
        raise TableeError(f"Only SQLite is supported for now, not {parsed.get_backend_name()}. {_URL_FIX}")
    if not parsed.database or parsed.database == ":memory:":
        raise TableeError(f"A database in memory would lose every game. {_URL_FIX}")
    return Path(parsed.database).expanduser().absolute()


@contextmanager
def open_database(path: Path) -> Iterator[Engine]:
    """An engine with one connection: some SQLite versions can corrupt a WAL file that two write to."""
    with ExitStack() as stack:
        _claim(path, stack)
        engine = create_engine("sqlite://", creator=lambda: _connect(path), poolclass=StaticPool)
        stack.callback(engine.dispose)
        # A transaction that began as a reader could be refused its write, whatever the timeout.
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
        try:
            with engine.begin() as connection:
                _check(connection, path)
                _migrate(connection, path)
            # Last, and outside a transaction, so that a file refused above is left as it was.
            with closing(engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA journal_mode=WAL").close()
        except DBAPIError as error:
            raise _unusable(path, error.orig) from None
        except sqlite3.Error as error:
            raise _unusable(path, error) from None
        yield engine


def _claim(path: Path, stack: ExitStack) -> None:
    """Take a lock that the system releases however the process ends."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False))
    except Timeout:
        raise TableeError(
            f"Another Tablée server is using {path}. Play there, stop it, or give --data another folder."
        ) from None
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise TableeError(f"Cannot write to the data folder {path.parent}: {cause}. {_FOLDER_FIX}") from None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=5, isolation_level=None, check_same_thread=False)
    try:
        # With NORMAL, a power cut could drop moves that were confirmed.
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _check(connection: Connection, path: Path) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one() != "ok":
        raise _damaged(path, "it fails SQLite's integrity check")
    names = inspect(connection).get_table_names()
    if names and not {"alembic_version", "tables"} <= set(names):
        raise TableeError(f"{path} is another program's database. Give --data or --database another place.")


def _migrate(connection: Connection, path: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise TableeError(
            f"The database {path} comes from a newer Tablée. Upgrade Tablée, or give --data another folder."
        )
    command.upgrade(config, "head")


def _unusable(path: Path, error: BaseException | None) -> TableeError:
    if isinstance(error, sqlite3.OperationalError):
        return TableeError(f"Cannot write to the database {path}: {error}. {_FOLDER_FIX}")
    return _damaged(path, str(error))


def _damaged(path: Path, cause: str) -> TableeError:
    return TableeError(
        f"The database {path} is damaged: {cause}. Put back a copy of it, or move it away to start afresh."
    )
