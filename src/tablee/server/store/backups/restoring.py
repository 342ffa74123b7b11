"""Restores a backup, all or nothing. What is here and differs stays, unless told otherwise."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from tablee.engine.errors import TableeError
from tablee.packs import Library
from tablee.server.codec import checksum
from tablee.server.store import queries
from tablee.server.store.backups import file
from tablee.server.store.backups.making import backups_folder, make_backup
from tablee.server.store.backups.merging import GAMES, compare, merge
from tablee.server.store.database import Database, make_folder
from tablee.server.store.layout import sittings, snapshots, tables
from tablee.server.store.sittings import read_record as read_sitting_record

Fate = Literal["added", "replaced", "kept", "same"]


class Order(Struct, frozen=True):
    file: str
    replace: bool = False
    only: tuple[str, ...] = ()
    """The ids of some tables or sittings. With none, all is restored."""


class Item(Struct, frozen=True):
    kind: str
    """Its SQL table, or "packs" for an installed pack."""
    id: str
    name: str = ""
    scenario: str = ""
    updated_at: str = ""


class Restored(Struct, frozen=True):
    fates: dict[Fate, list[Item]]
    previous: str | None
    """The backup that holds what was replaced."""


Transact = Callable[[Callable[[Connection], Restored]], Restored]


def games_in(path: Path) -> list[Item]:
    with file.unpacked(path) as (backup, folder):
        _check(path, backup, Library(folder), ())
        return [_item(t.name, row["id"], row) for t in GAMES for row in backup.execute(select(t)).mappings()]


def restore(database: Database, order: Order, transact: Transact) -> Restored:
    path, library = Path(order.file), Library(database.folder)
    make_folder(backups_folder(database))
    with file.unpacked(path, backups_folder(database)) as (backup, folder), ExitStack() as stack:
        theirs = Library(folder)
        _check(path, backup, theirs, order.only)
        packs = {} if order.only else _compare_packs(library, theirs, "replaced" if order.replace else "kept")
        wanted = [name for name, fate in packs.items() if fate in ("added", "replaced")]
        stack.enter_context(library.adopting(theirs, wanted))

        def restore_rows(db: Connection) -> Restored:
            database.hold_writers(db)
            found = compare(db, backup, order.only, replace=order.replace)
            fates: dict[Fate, list[Item]] = {"added": [], "replaced": [], "same": [], "kept": []}
            for root, rows in found.items():
                fates["added"] += _items(root.name, rows.missing)
                fates["replaced" if order.replace else "kept"] += _items(root.name, rows.differing)
                fates["same"] += _items(root.name, rows.same)
            for name, fate in packs.items():
                fates[fate].append(Item("packs", name, name))
            previous = str(make_backup(database, "before-restore")) if fates["replaced"] else None
            merge(db, backup, found, replace=order.replace)
            return Restored(fates, previous)

        return transact(restore_rows)


def _check(path: Path, backup: Connection, theirs: Library, only: tuple[str, ...]) -> None:
    readers: dict[str, Callable[[Connection, str], object]]
    readers = dict.fromkeys(backup.scalars(select(tables.c.id)), queries.read_record)
    readers |= dict.fromkeys(backup.scalars(select(sittings.c.id)), read_sitting_record)
    if unknown := set(only) - set(readers):
        raise TableeError(f"This backup has no game {min(unknown)!r}. See `tablee backup list {path}`.")
    present = select(snapshots).filter_by(table_id=tables.c.id, revision=tables.c.revision).exists()
    emptied = set(backup.scalars(select(tables.c.id).where(~present)))
    for id in only or readers:
        try:
            readers[id](backup, id)
        except msgspec.ValidationError as error:
            raise file.damaged(path, f"game {id}: {error}") from None
        if id in emptied:
            raise file.damaged(path, f"game {id} has no position")
    for name, picture in theirs.pictures.items():
        if checksum(picture) != name:
            raise file.damaged(path, f"picture {name} has changed")


def _compare_packs(ours: Library, theirs: Library, if_differing: Fate) -> dict[str, Fate]:
    here = {name.casefold(): body for name, body in ours.files_by_name().items()}
    return {
        name: "added"
        if (own := here.get(name.casefold())) is None
        else "same"
        if own == body
        else if_differing
        for name, body in theirs.files_by_name().items()
    }


def _items(kind: str, rows: Mapping[tuple[str, ...], Mapping[Any, Any]]) -> list[Item]:
    return [_item(kind, "/".join(key), row) for key, row in rows.items()]


def _item(kind: str, id: str, row: Mapping[Any, Any]) -> Item:
    return Item(str(kind), id, *(row.get(name, "") for name in ("name", "scenario", "updated_at")))
