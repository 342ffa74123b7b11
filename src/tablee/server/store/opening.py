"""Opens a database, checks it and brings it up to date. One that is refused is left as it was."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError

from tablee.engine.errors import TableeError
from tablee.server.store.database import Database
from tablee.server.store.upgrading import known_layouts, layout_of, upgrade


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
    names = inspect(db).get_table_names()
    if names and not {"alembic_version", "tables"} <= set(names):
        raise TableeError(
            f"{database} is another program's database. Give --data or --database another place."
        )
    layout, known = layout_of(db), known_layouts()
    if names and layout not in known:
        raise TableeError(
            f"The database {database} comes from a newer Tablée. "
            "Upgrade Tablée, or give --data or --database another place."
        )
    if layout != known[0]:
        upgrade(db)
