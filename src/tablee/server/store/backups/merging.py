"""Brings a backup's rows into a database, game by game. It deletes no game."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec
from sqlalchemy import Column, Connection, RowMapping, Table, select

from tablee.server.keys import Locks
from tablee.server.records import Seat
from tablee.server.store import queries
from tablee.server.store.backups.leaping import LEAPT, leap
from tablee.server.store.backups.rows import ROOTS, batches, parts_of
from tablee.server.store.layout import packs, remarks, reports, sittings, tables

GAMES = (tables, sittings)
IDS_AT_ONCE = 500

Key = tuple[str, ...]


@dataclass
class Comparison:
    """The rows of one SQL table of the backup, against those of the database."""

    missing: dict[Key, RowMapping] = field(default_factory=dict)
    differing: dict[Key, RowMapping] = field(default_factory=dict)
    same: dict[Key, RowMapping] = field(default_factory=dict)
    live: dict[Key, RowMapping] = field(default_factory=dict)


def compare(
    db: Connection, backup: Connection, only: Collection[str], *, replace: bool
) -> dict[Table, Comparison]:
    """Of everything, or only of the games with those ids. One that is named to be replaced always differs."""
    comparisons = {}
    for root in GAMES if only else [each for each in ROOTS if each is not packs]:
        comparisons[root] = found = Comparison(live=_rows(db, root))
        for key, row in _rows(backup, root).items():
            if only and key[0] not in only:
                continue
            if key not in found.live:
                found.missing[key] = row
            elif (only and replace) or _substance(row) != _substance(found.live[key]):
                found.differing[key] = row
            else:
                found.same[key] = row
    return comparisons


def merge(db: Connection, backup: Connection, found: dict[Table, Comparison], *, replace: bool) -> None:
    for checksum, body in backup.execute(select(packs)):
        queries.keep_pack(db, checksum, body)
    rematches = {}
    for root, rows in found.items():
        wanted = rows.missing | (rows.differing if replace else {})
        for key, row in wanted.items():
            _put(db, root, row, rows.live.get(key))
            if row.get("rematch"):
                rematches[row["id"]] = row["rematch"]
        if root in GAMES:
            for part, owner in parts_of(root):
                ids = [row["id"] for key, row in wanted.items() if not _stays(part, row, rows.live.get(key))]
                _copy_part(db, backup, owner, ids)
            for key, row in wanted.items():
                leap(db, root, row["id"], _floor(row, rows.live.get(key)))
    present = set(db.scalars(select(tables.c.id)))
    for id, rematch in rematches.items():
        if rematch in present:
            db.execute(tables.update().filter_by(id=id), {"rematch": rematch})
    queries.drop_unused_packs(db)


def _rows(db: Connection, root: Table) -> dict[Key, RowMapping]:
    rows = db.execute(select(root)).mappings()
    return {tuple(row[column.name] for column in root.primary_key): row for row in rows}


def _substance(row: RowMapping) -> dict[str, Any]:
    """Without what a restore changes or leaves, or a visit does."""
    aside = (*LEAPT, "locks", "remarks", "bookmarks")
    return {name: value for name, value in _portable(row).items() if name not in aside}


def _portable(row: Mapping[Any, Any]) -> dict[str, Any]:
    """SQLite keeps a NUL in a text, and PostgreSQL refuses it."""
    return {name: v.replace("\0", "\ufffd") if isinstance(v, str) else v for name, v in row.items()}


def _put(db: Connection, root: Table, row: RowMapping, live: RowMapping | None) -> None:
    # The table that it names may be yet to come.
    values = _portable(row) | ({"rematch": None} if root is tables else {})
    if live is None:
        db.execute(root.insert(), values)
        return
    # A link that was given out since still works, and one that was withdrawn does not come back.
    if root is sittings:
        values["locks"] = live["locks"]
    if root is tables:
        values |= _present_holders(row, live)
        if _stays(remarks, row, live):
            values |= {"remarks": live["remarks"], "bookmarks": _with_chat_read(row, live)}
    key = {column.name: values.pop(column.name) for column in root.primary_key}
    db.execute(root.update().filter_by(**key), values)


def _present_holders(row: RowMapping, live: RowMapping) -> dict[str, Any]:
    then, now = (msgspec.convert(each["locks"], Locks) for each in (row, live))
    locks = Locks(
        now.host, now.spectator, tuple(new or old for old, new in zip(then.seats, now.seats, strict=True))
    )
    seats = [
        seat.by_link() if held["kind"] == "link" else seat
        for seat, held in zip(msgspec.convert(row["seats"], list[Seat]), live["seats"], strict=True)
    ]
    return {"locks": msgspec.to_builtins(locks), "seats": msgspec.to_builtins(seats)}


def _with_chat_read(row: RowMapping, live: RowMapping) -> dict[str, Any]:
    """The backup's places in the log, and today's in the chat."""
    marks: dict[str, Any] = dict(row["bookmarks"])
    for seat, mark in live["bookmarks"].items():
        marks[seat] = marks.get(seat, {}) | {"chat": mark.get("chat", 0)}
    return marks


def _stays(part: Table, row: RowMapping, live: RowMapping | None) -> bool:
    """What players have written since is no part of the game that goes back."""
    return live is not None and (part is reports or (part is remarks and live["remarks"] >= row["remarks"]))


def _copy_part(db: Connection, backup: Connection, owner: Column[Any], ids: list[str]) -> None:
    part = owner.table
    for start in range(0, len(ids), IDS_AT_ONCE):
        theirs = owner.in_(ids[start : start + IDS_AT_ONCE])
        db.execute(part.delete().where(theirs))
        for rows in batches(backup, select(part).where(theirs)):
            db.execute(part.insert(), list(map(_portable, rows)))


def _floor(row: RowMapping, live: RowMapping | None) -> int:
    """Above all that the game has counted, here or on a machine that is lost: the clock's milliseconds."""
    counts = (each[name] + 2 for each in (row, live) if each for name in ("version", "revision"))
    return max(time.time_ns() // 10**6, *counts)
