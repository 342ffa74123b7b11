"""Which layout a database has, and the migrations to a later one."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from tablee.engine.errors import TableeError
from tablee.server.store.database import Database

MIGRATIONS = Path(__file__).parent / "migrations"


def known_layouts() -> list[str]:
    """The present one first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def layout_of(db: Connection) -> str | None:
    return next(iter(MigrationContext.configure(db).get_current_heads()), None)


def checked_layout(database: Database, db: Connection) -> str | None:
    """None if the database is empty."""
    if not (names := inspect(db).get_table_names()):
        return None
    if not {"alembic_version", "tables"} <= set(names):
        raise TableeError(
            f"{database} is another program's database. Give --data or --database another place."
        )
    if (layout := layout_of(db)) not in known_layouts():
        raise TableeError(
            f"The database {database} comes from a newer Tablée. "
            "Upgrade Tablée, or give --data or --database another place."
        )
    return layout


def upgrade(db: Connection, layout: str = "head") -> None:
    command.upgrade(_config(db), layout)


def _config(db: Connection | None = None) -> Config:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
