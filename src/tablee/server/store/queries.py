"""The store's operations on tables. Each takes the connection of the one transaction in which it runs."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, Row, Select, Table, Update, bindparam, exists, select

from tablee.engine.secrecy import only
from tablee.server.codec import encode
from tablee.server.problems import OvertakenError, no_such_table
from tablee.server.records import Change, Record, Remark, Revision, Stored
from tablee.server.store.layout import answers, events, metadata, packs, sittings, tables
from tablee.server.store.remarks import add_remarks
from tablee.server.store.snapshots import add_snapshots, read_snapshot


def list_records(db: Connection, start: int, count: int) -> list[Record]:
    return [_record(row) for row in db.execute(latest_first(tables, start, count))]


def list_bots_due(db: Connection) -> dict[str, int]:
    """Each table's version."""
    return dict(db.execute(_versions(tables).where(tables.c.bots_due)).all())


def read_versions(db: Connection, kind: str, ids: list[str]) -> dict[str, int]:
    table = metadata.tables[kind]
    return dict(db.execute(_versions(table).where(table.c.id.in_(ids))).all())


def read_record(db: Connection, table_id: str) -> Record:
    row = db.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        raise no_such_table()
    return _record(row)


def read_table(db: Connection, table_id: str, *, whole_log: bool = False) -> Stored:
    record = read_record(db, table_id)
    revision = read_revision(db, table_id, record.revision, whole_log=whole_log)
    return Stored(record, revision, read_pack(db, record.pack))


def read_revision(db: Connection, table_id: str, revision: int, *, whole_log: bool = False) -> Revision:
    row, snapshot, keyframe = read_snapshot(db, table_id, revision)
    left_out = {} if whole_log else msgspec.json.decode(row.left_out, type=dict[int, int])
    held = events.c.position.between(sum(left_out.values()), row.log_length - 1)
    return Revision(snapshot, list(db.scalars(_log(table_id).where(held))), left_out, keyframe)


def read_lines(db: Connection, table_id: str, seat: int | None, start: int, count: int) -> list[str]:
    """The events that the seat may read, by their place among those."""
    return list(db.scalars(_log(table_id).where(readable_by(seat)).offset(start).limit(count)))


def readable_by(seat: int | None) -> ColumnElement[bool]:
    audience = events.c.audience
    return audience < 0 if seat is None else audience.bitwise_and(only(seat)) != 0


def read_answer(db: Connection, table_id: str, seat: int, decision: str) -> tuple[str, int] | None:
    """The choice that answered a decision, and the revision that it made."""
    row = db.execute(select(answers).filter_by(table_id=table_id, seat=seat, decision=decision)).first()
    return None if row is None else (row.choice, row.revision)


def add_table(db: Connection, opening: Change, pack: str) -> None:
    keep_pack(db, opening.record.pack, pack)
    db.execute(tables.insert(), msgspec.to_builtins(opening.record))
    _add_revisions(db, [opening])


def add_rematch(db: Connection, opening: Change, pack: str, predecessor: Record) -> None:
    add_table(db, opening, pack)
    update_record(db, predecessor)


def update_record(db: Connection, record: Record, remarks: Sequence[Remark] = ()) -> None:
    update_rows(db, tables, [record])
    add_remarks(db, record.id, remarks)


def relock_earlier_games(db: Connection, table_id: str) -> dict[str, int]:
    """Gives a rematch's locks to the tables that led to it. Says the new version of each that changed."""
    later, versions = read_record(db, table_id), {}
    while row := db.execute(select(tables).filter_by(rematch=later.id)).first():
        record = _record(row)
        seats = tuple(
            own and (new or own) for own, new in zip(record.locks.seats, later.locks.seats, strict=True)
        )
        later = replace(record, locks=replace(later.locks, seats=seats))
        if later != record:
            update_record(db, later)
            versions[record.id] = record.version + 1
    return versions


def commit_changes(db: Connection, changes: list[Change]) -> None:
    """Each is another table's."""
    update_rows(db, tables, [change.record for change in changes])
    for change in changes:
        if change.record.undone_at == change.record.revision:
            undone = events.c.position >= change.log_start
            db.execute(events.delete().filter_by(table_id=change.record.id).where(undone))
    _add_revisions(db, changes)


def delete_table(db: Connection, table_id: str) -> None:
    db.execute(tables.update().filter_by(rematch=table_id).values(rematch=None, version=tables.c.version + 1))
    db.execute(tables.delete().where(tables.c.id == table_id))
    drop_unused_packs(db)


def latest_first(table: Table, start: int, count: int) -> Select[Any]:
    return select(table).order_by(table.c.updated_at.desc()).offset(start).limit(count)


def update_rows(db: Connection, table: Table, records: Sequence[msgspec.Struct]) -> None:
    """Only if each still has its record's version, which it then counts up."""
    rows = msgspec.to_builtins(records)
    for row in rows:
        # Setting the id, even to itself, would have SQLite check every row that refers to it.
        row.update(known_id=row.pop("id"), known_version=row["version"], version=row["version"] + 1)
    if db.execute(_compare_and_swap(table), rows).rowcount < len(rows):
        raise OvertakenError


def read_pack(db: Connection, checksum: str) -> str:
    body: str = db.execute(select(packs.c.body).filter_by(checksum=checksum)).scalar_one()
    return body


def keep_pack(db: Connection, checksum: str, pack: str) -> None:
    if db.scalar(select(packs.c.checksum).filter_by(checksum=checksum)) is None:
        db.execute(packs.insert(), {"checksum": checksum, "body": pack})


def drop_unused_packs(db: Connection) -> None:
    unused = [~exists().where(each.c.pack == packs.c.checksum) for each in (tables, sittings)]
    db.execute(packs.delete().where(*unused))


def _add_revisions(db: Connection, changes: list[Change]) -> None:
    add_snapshots(db, changes)
    logged = [
        {
            "table_id": change.record.id,
            "position": position,
            "audience": event.audience,
            "body": encode(event),
        }
        for change in changes
        for position, event in enumerate(change.events, change.log_start)
    ]
    answered = [
        {"table_id": change.record.id, "revision": change.record.revision, **msgspec.structs.asdict(answer)}
        for change in changes
        for answer in change.answers
    ]
    for table, rows in ((events, logged), (answers, answered)):
        if rows:
            db.execute(table.insert(), rows)
    for change in changes:
        add_remarks(db, change.record.id, change.remarks)


@cache
def _compare_and_swap(table: Table) -> Update:
    return table.update().filter_by(id=bindparam("known_id"), version=bindparam("known_version"))


def _log(table_id: str) -> Select[tuple[str]]:
    return select(events.c.body).where(events.c.table_id == table_id).order_by(events.c.position)


def _versions(table: Table) -> Select[str, int]:
    return select(table.c.id, table.c.version)


def _record(row: Row[Any]) -> Record:
    return msgspec.convert(row, Record, from_attributes=True, str_keys=True)
