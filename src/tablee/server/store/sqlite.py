"""The SQLite file, which one process claims and writes to through one connection.

Before 3.51.3, SQLite can corrupt a WAL file that two connections write to or checkpoint at once.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, NullPool, StaticPool, create_engine, event

from tablee.engine.errors import TableeError
from tablee.server.store.database import FOLDER_FIX, Database, make_folder, unwritable

OLDEST = (3, 27, 0)
"""The first with VACUUM INTO, which backups need."""


class InUseError(TableeError):
    pass


class SQLite(Database):
    shared = False
    remedy = "Check that the server's disk has room"

    def __init__(self, folder: Path, path: Path) -> None:
        super().__init__(folder, Path(f"{path}.key"))
        self.path = path

    def __str__(self) -> str:
        return str(self.path)

    @contextmanager
    def open(self) -> Iterator[Engine]:
        if sqlite3.sqlite_version_info < OLDEST:
            raise TableeError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Tablée needs 3.27 or later. "
                "Install a newer Python."
            )
        with ExitStack() as stack:
            self._claim(stack)
            yield stack.enter_context(file_engine(self.path))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        if not self.path.exists():
            raise self.absent()
        # A read-only connection never checkpoints.
        address = f"{self.path.as_uri()}?mode=ro"
        engine = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool
        )
        with self._connected(engine) as db:
            yield db

    def hold_writers(self, db: Connection) -> None:
        """There is no other."""

    def inspect(self, db: Connection) -> None:
        if db.exec_driver_sql("PRAGMA quick_check(1)").scalar_one() != "ok":
            raise self._damaged("it fails SQLite's integrity check")

    def adopt(self, engine: Engine) -> None:
        try:
            # It cannot be set inside a transaction.
            with closing(engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA journal_mode=WAL").close()
        except sqlite3.Error as error:
            raise self.unusable(error) from None

    def unusable(self, cause: BaseException | None) -> TableeError:
        if isinstance(cause, sqlite3.OperationalError):
            return TableeError(f"Cannot write to the database {self}: {cause}. {FOLDER_FIX}")
        return self._damaged(str(cause))

    def _claim(self, stack: ExitStack) -> None:
        """Take a lock that the system releases however the process ends."""
        make_folder(self.path.parent)
        try:
            stack.enter_context(FileLock(f"{self.path.resolve()}.lock", timeout=0, thread_local=False))
        except Timeout:
            raise InUseError(
                f"Another Tablée server is using {self}. Play there, stop it, or give --data another folder."
            ) from None
        except OSError as error:
            raise unwritable(self.path.parent, error) from None

    def _damaged(self, cause: str) -> TableeError:
        return TableeError(
            f"The database {self} is damaged: {cause}. Move it away, then see `tablee backup list`."
        )


@contextmanager
def file_engine(path: Path) -> Iterator[Engine]:
    engine = create_engine("sqlite://", creator=lambda: _connect(path), poolclass=StaticPool)
    # A transaction that began as a reader could be refused its write, whatever the timeout.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        yield engine
    finally:
        engine.dispose()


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
