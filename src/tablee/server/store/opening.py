"""Opens a database, checks it and brings it up to date. One that is refused is left as it was."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from tablee.engine.errors import TableeError
from tablee.server.store.backups.making import make_backup
from tablee.server.store.database import Database
from tablee.server.store.upgrading import checked_layout, known_layouts, upgrade

logger = logging.getLogger(__name__)


@contextmanager
def open_database(database: Database) -> Iterator[Engine]:
    with database.open() as engine:
        try:
            with engine.connect() as db:
                if database.shared:
                    # It must see what another server did while this one waited for its turn.
                    db.execution_options(isolation_level="READ COMMITTED")
                with db.begin():
                    database.inspect(db)
                    _bring_up_to_date(database, db)
        except DBAPIError as error:
            raise database.unusable(error.orig) from None
        database.adopt(engine)
        yield engine


def _bring_up_to_date(database: Database, db: Connection) -> None:
    layout = checked_layout(database, db)
    if layout == known_layouts()[0]:
        return
    if layout is not None:
        try:
            backup = make_backup(database, "before-upgrade")
        except TableeError as error:
            raise TableeError(
                f"The database is upgraded only after a backup, which failed. {error}"
            ) from None
        logger.warning("Upgrading the database. It is backed up in %s.", backup)
    upgrade(db)
