"""Makes a backup from one consistent reading of the database, beside a server that goes on writing."""

import os
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec
from sqlalchemy import Connection, MetaData, func, select
from sqlalchemy.exc import DBAPIError

from tablee.engine.errors import TableeError
from tablee.packs import Library
from tablee.server.keys import Keysmith, Locks
from tablee.server.store.backups import file
from tablee.server.store.backups.file import FORMAT, GAMES, Manifest, Reason
from tablee.server.store.backups.rows import ROOTS, batches
from tablee.server.store.database import Database, make_folder
from tablee.server.store.layout import metadata, packs, sittings, tables
from tablee.server.store.sqlite import file_engine
from tablee.server.store.upgrading import checked_layout, known_layouts, upgrade

NOTHING = sha256().hexdigest()
"""The fingerprint of a server with no game and no pack."""


def backups_folder(database: Database) -> Path:
    return database.folder / "backups"


def make_backup(database: Database, reason: Reason, path: Path | None = None) -> Path:
    """The file appears whole or not at all. `path` may be a folder, and is by default the data folder's."""
    now, is_named = datetime.now(UTC), path is not None and not path.is_dir()
    folder = backups_folder(database) if path is None else path.parent if is_named else path
    with database.reading() as db:
        if (layout := checked_layout(database, db)) is None:
            raise database.absent()
        if path is None:
            make_folder(folder)
        try:
            with file.scratch(folder) as scratch:
                # Taken first: what changes during the copy then counts as not backed up yet.
                mark = fingerprint(database, db) if layout == known_layouts()[0] else ""
                _copy_games(db, layout, scratch / GAMES)
                counts = _finish(database, scratch / GAMES, is_present=bool(mark))
                files = _pack_files(database)
                manifest = Manifest(FORMAT, now, reason, str(database), mark, *counts, list(files))
                file.write(scratch / "backup.zip", manifest, scratch / GAMES, files)
                made = path if path and is_named else _new_path(folder, now, reason)
                return _put_in_place(scratch / "backup.zip", made)
        except (OSError, DBAPIError, sqlite3.Error) as error:
            cause = (
                error.strerror
                if isinstance(error, OSError)
                else database.explain(getattr(error, "orig", error))
            )
            raise TableeError(
                f"Cannot write a backup in {folder}: {cause}. Check that this folder exists and has room."
            ) from None


def fingerprint(database: Database, db: Connection) -> str:
    digest = sha256()
    for table in ROOTS:
        # A game's row has another version whenever anything of that game changes.
        columns = [*table.primary_key, table.c.version] if "version" in table.c else list(table.c)
        if table is not packs:
            for row in sorted(map(repr, db.execute(select(*columns)))):
                digest.update(row.encode())
    for content in Library(database.folder).files().values():
        digest.update(content)
    return digest.hexdigest()


def _copy_games(db: Connection, layout: str, target: Path) -> None:
    if db.dialect.name == "sqlite":
        # Unlike a copy of the file, this has the commits that are still in the WAL.
        db.exec_driver_sql("VACUUM INTO ?", (str(target),))
        return
    with file_engine(target) as engine, engine.begin() as copy:
        upgrade(copy, layout)
        copy.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
        # The layout may be an older one, which only the databases themselves can describe.
        there, here = MetaData(), MetaData()
        here.reflect(copy, only=lambda name, _: _is_kept(name))
        there.reflect(db, only=list(here.tables))
        for table in here.sorted_tables:
            for rows in batches(db, select(there.tables[table.name])):
                copy.execute(table.insert(), rows)


def _is_kept(name: str) -> bool:
    known = metadata.tables.get(name)
    return name != "alembic_version" and (known is None or not known.info.get("transient"))


def _finish(database: Database, games: Path, *, is_present: bool) -> tuple[int, int]:
    """Gives the numbers of tables and of sittings."""
    with file_engine(games) as engine, engine.begin() as copy:
        if is_present and database.key_file.exists():
            _free_locks(copy, Keysmith.from_file(database.key_file))
        played, kept = (copy.scalars(select(func.count()).select_from(t)).one() for t in (tables, sittings))
        return played, kept


def _free_locks(copy: Connection, keysmith: Keysmith) -> None:
    """The owner's key stays out of the file, so no link may depend on it."""
    for table in (tables, sittings):
        for id, stored in copy.execute(select(table.c.id, table.c.locks)).all():
            with suppress(msgspec.ValidationError):
                locks = msgspec.convert(stored, Locks)
                if (portable := keysmith.portable(locks)) != locks:
                    copy.execute(table.update().filter_by(id=id), {"locks": msgspec.to_builtins(portable)})


def _pack_files(database: Database) -> dict[str, bytes | Path]:
    """Pictures are never removed, so those listed after the packs are all that these need."""
    library = Library(database.folder)
    files: dict[str, bytes | Path] = {f"packs/{path.name}": body for path, body in library.files().items()}
    album = library.pictures
    return files | {f"packs/pictures/{each}.jpg": album.path(each) for each in album if each in album}


def _put_in_place(draft: Path, path: Path) -> Path:
    """For good, even if the power is cut during the upgrade that follows."""
    draft.replace(path)
    # Not every system can sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    return path


def _new_path(folder: Path, now: datetime, reason: Reason) -> Path:
    stem = f"tablee-{now.astimezone():%Y-%m-%d-%H%M%S}-{reason}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.zip" for n in count(1))
    return next(path for path in paths if not path.exists())
