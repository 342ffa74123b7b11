"""The store's operations on sittings. Each takes the connection of the one transaction in which it runs."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, select

from tablee.server.companion.records import SittingRecord, StoredSitting, Writing
from tablee.server.problems import OvertakenError, RefusedError, no_such_sitting
from tablee.server.store.layout import entries, notebooks, photos, printed, sittings
from tablee.server.store.queries import drop_unused_packs, keep_pack, latest_first, read_pack, update_rows


def list_records(db: Connection, start: int, count: int) -> list[SittingRecord]:
    return [_record(row) for row in db.execute(latest_first(sittings, start, count))]


def read_record(db: Connection, sitting_id: str) -> SittingRecord:
    row = db.execute(select(sittings).filter_by(id=sitting_id)).first()
    if row is None:
        raise no_such_sitting()
    return _record(row)


def read_sitting(db: Connection, sitting_id: str, last: int | None) -> StoredSitting:
    """With so many of its last entries, or all."""
    record = read_record(db, sitting_id)
    notebook = db.execute(select(notebooks.c.body).filter_by(sitting_id=sitting_id)).scalar_one()
    log = read_entries(db, sitting_id, 0 if last is None else record.log_length - last, record.log_length)
    return StoredSitting(record, notebook, log, read_pack(db, record.pack))


def read_all(db: Connection, sitting_id: str) -> tuple[StoredSitting, dict[str, str], dict[str, bytes]]:
    """With its game's printed values, and its photos."""
    stored = read_sitting(db, sitting_id, None)
    pictures = db.execute(select(photos).filter_by(sitting_id=sitting_id))
    return stored, read_printed(db, stored.record.game), {row.checksum: row.body for row in pictures}


def read_entries(db: Connection, sitting_id: str, start: int, end: int) -> list[str]:
    query = select(entries.c.body).filter_by(sitting_id=sitting_id).order_by(entries.c.place)
    return list(db.scalars(query.where(entries.c.place >= start, entries.c.place < end)))


def find_entry(db: Connection, record: SittingRecord, tap_id: str) -> int | None:
    """Its place in the log."""
    place: int | None = db.scalar(select(entries.c.place).filter_by(sitting_id=record.id, tap=tap_id))
    if place is not None and place >= record.log_length:
        raise OvertakenError
    return place


def read_printed(db: Connection, game: str) -> dict[str, str]:
    rows = db.execute(select(printed).filter_by(game=game).order_by(printed.c.id))
    return {row.id: row.body for row in rows}


def read_photo(db: Connection, sitting_id: str, checksum: str) -> bytes:
    body: bytes | None = db.scalar(select(photos.c.body).filter_by(sitting_id=sitting_id, checksum=checksum))
    if body is None:
        raise RefusedError("not_found", "This sitting has no such photo. Read its page again.")
    return body


def add_sitting(db: Connection, opening: Writing, pack: str) -> None:
    keep_pack(db, opening.record.pack, pack)
    db.execute(sittings.insert(), msgspec.to_builtins(opening.record))
    db.execute(notebooks.insert(), {"sitting_id": opening.record.id, "body": opening.notebook})
    _add_parts(db, opening)


def update_record(db: Connection, record: SittingRecord) -> None:
    update_rows(db, sittings, [record])


def write(db: Connection, writing: Writing) -> None:
    update_record(db, writing.record)
    db.execute(notebooks.update().filter_by(sitting_id=writing.record.id), {"body": writing.notebook})
    _add_parts(db, writing)


def delete_sitting(db: Connection, sitting_id: str) -> None:
    db.execute(sittings.delete().filter_by(id=sitting_id))
    drop_unused_packs(db)


def _add_parts(db: Connection, writing: Writing) -> None:
    record, sitting = writing.record, {"sitting_id": writing.record.id}
    if writing.entries:
        start = record.log_length - len(writing.entries)
        db.execute(entries.delete().filter_by(**sitting).where(entries.c.place >= start))
        rows = enumerate(writing.entries.items(), start)
        db.execute(entries.insert(), [sitting | {"place": n, "tap": tap, "body": b} for n, (tap, b) in rows])
    for id, body in writing.printed.items():
        db.execute(printed.delete().filter_by(game=record.game, id=id))
        if body:
            db.execute(printed.insert(), {"game": record.game, "id": id, "body": body})
    for checksum, picture in writing.photos.items():
        if db.scalar(select(photos.c.checksum).filter_by(**sitting, checksum=checksum)) is None:
            db.execute(photos.insert(), sitting | {"checksum": checksum, "body": picture})


def _record(row: Row[Any]) -> SittingRecord:
    return msgspec.convert(row, SittingRecord, from_attributes=True)
