"""A PostgreSQL database, which several processes may share. Importing this needs the extra."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import Any

import psycopg
from psycopg import errors
from sqlalchemy import URL, Connection, Engine, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from tablee.engine.errors import TableeError
from tablee.server.store.backups.rows import ROOTS
from tablee.server.store.database import Database, make_folder
from tablee.server.store.news import News

CHANNEL = "tablee"
"""The triggers of the first migration notify it."""
MIGRATING = 0x7461626C6565
"""An advisory lock."""
RELISTEN_SECONDS = 0.25

# Unless the URL says otherwise. Without them, a database that vanished would hold the store for hours.
_OPTIONS = {
    "application_name": "tablee",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SETTINGS = (
    # Whatever the database's default, a commit is on its disk before it is confirmed.
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'",
    "SET lock_timeout = '10s'",
)
# The last two are met when two games bring the same new pack, or one is deleted as another takes its pack.
_COLLISIONS = (
    errors.SerializationFailure,
    errors.DeadlockDetected,
    errors.UniqueViolation,
    errors.ForeignKeyViolation,
)

logger = logging.getLogger(__name__)


class PostgreSQL(Database):
    shared = True
    remedy = "Check that PostgreSQL is running and that its disk has room"

    def __init__(self, folder: Path, key_file: Path, url: URL) -> None:
        super().__init__(folder, key_file)
        self._url = url

    def __str__(self) -> str:
        url = self._url
        return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))

    @contextmanager
    def open(self) -> Iterator[Engine]:
        make_folder(self.folder)
        engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_size=1,
            # A game is read in several statements, which must all see the same revision.
            isolation_level="REPEATABLE READ",
        )
        try:
            yield engine
        finally:
            engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.open() as engine, self._connected(engine) as db:
            yield db.execution_options(postgresql_readonly=True)

    def hold_writers(self, db: Connection) -> None:
        db.exec_driver_sql(f"LOCK TABLE {', '.join(each.name for each in ROOTS)} IN EXCLUSIVE MODE")

    def inspect(self, db: Connection) -> None:
        db.execute(select(func.pg_advisory_xact_lock(MIGRATING)))
        if (encoding := db.scalar(select(func.current_setting("server_encoding")))) != "UTF8":
            raise TableeError(
                f"The database {self} is encoded in {encoding}, which cannot hold every name. "
                "Make one with `createdb --encoding=UTF8 --template=template0`."
            )

    def adopt(self, engine: Engine) -> None:
        """There is nothing to set."""

    def unusable(self, cause: BaseException | None) -> TableeError:
        return TableeError(
            f"Cannot use the database {self}: {self.explain(cause)}. Check the URL, that PostgreSQL is "
            "running there, that the database exists (`createdb`) and that this user may create tables in it."
        )

    def explain(self, cause: BaseException | None) -> str:
        # Later lines quote the statement and its values.
        return str(cause).partition("\n")[0].rstrip(".")

    def collided(self, error: DBAPIError) -> bool:
        return isinstance(error.orig, _COLLISIONS)

    @contextmanager
    def listening(self, news: News) -> Iterator[None]:
        # A thread, since psycopg cannot run on the event loop that Windows needs for the bots' processes.
        stop = Event()
        Thread(target=self._listen, args=(news, stop), name="listener", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _listen(self, news: News, stop: Event) -> None:
        while not stop.is_set():
            try:
                with self._connect() as connection:
                    connection.autocommit = True
                    connection.execute(f"LISTEN {CHANNEL}")
                    # Only now: what was notified while nobody listened is never sent again.
                    news.doubt_everything()
                    while not stop.is_set():
                        for each in connection.notifies(timeout=RELISTEN_SECONDS):
                            news.hear(each.payload)
            except psycopg.Error as error:
                logger.debug("The listener will connect again: %s", self.explain(error))
                stop.wait(RELISTEN_SECONDS)

    def _connect(self) -> psycopg.Connection[Any]:
        given = self._url.translate_connect_args(username="user", database="dbname") | dict(self._url.query)
        options: dict[str, Any] = {**_OPTIONS, **given, "client_encoding": "UTF8"}
        connection = psycopg.connect(**options)
        try:
            for setting in _SETTINGS:
                connection.execute(setting)
            connection.commit()
        except psycopg.Error:
            connection.close()
            raise
        return connection
