"""A snapshot for each revision on a game's line. Most are stored as their difference from a recent one."""

import sys
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Row, Select, select

from tablee.server.codec import encode
from tablee.server.records import Change, Keyframe, Mark
from tablee.server.store.layout import snapshots

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 1,
    zstd.CompressionParameter.checksum_flag: 1,
}

_whole = snapshots.alias("whole")


def add_snapshots(db: Connection, changes: list[Change]) -> None:
    for change in changes:
        if change.cut is not None:
            undone = snapshots.c.revision >= change.cut
            db.execute(snapshots.delete().filter_by(table_id=change.record.id).where(undone))
    db.execute(snapshots.insert(), [_row(change) for change in changes])


def _row(change: Change) -> dict[str, object]:
    record, keyframe = change.record, change.keyframe
    return {
        "table_id": record.id,
        "revision": record.revision,
        "step": record.step,
        "mover": change.mover,
        "log_length": change.log_start + len(change.events),
        "left_out": encode(change.left_out),
        "keyframe": keyframe and keyframe.revision,
        "body": compress(change.snapshot, keyframe),
    }


def read_snapshot(db: Connection, table_id: str, revision: int) -> tuple[Row[Any], str, Keyframe | None]:
    """The row, its text and its keyframe. A damaged text is empty, which no game can open."""
    its_own = (_whole.c.table_id == table_id) & (_whole.c.revision == snapshots.c.keyframe)
    wanted = (snapshots.c.table_id == table_id) & (snapshots.c.revision == revision)
    query = select(snapshots, _whole.c.body.label("whole")).where(wanted)
    row = db.execute(query.outerjoin_from(snapshots, _whole, its_own)).one()
    try:
        if row.keyframe is None:
            text = _decompress(row.body, None)
            return row, text, Keyframe(revision, text)
        keyframe = Keyframe(row.keyframe, _decompress(row.whole, None))
        return row, _decompress(row.body, keyframe), keyframe
    except (zstd.ZstdError, TypeError, ValueError):
        return row, "", None


def repeat_snapshot(
    db: Connection, table_id: str, revision: int, to: int, edit: Callable[[str], str]
) -> None:
    """Adds a revision that nobody played, in the same step."""
    row, text, _ = read_snapshot(db, table_id, revision)
    changed = {"revision": to, "mover": None, "keyframe": None, "body": compress(edit(text), None)}
    db.execute(snapshots.insert(), {each.name: getattr(row, each.name) for each in snapshots.c} | changed)


def mark_before(db: Connection, table_id: str, revision: int) -> Mark:
    """The last one on the line before that revision, or else the first of all."""
    earlier = _marks(table_id).where(snapshots.c.revision < revision).order_by(snapshots.c.revision.desc())
    row = db.execute(earlier).first() or db.execute(_marks(table_id).order_by(snapshots.c.revision)).one()
    return _mark(row)


def mark_of_step(db: Connection, table_id: str, step: int) -> Mark | None:
    row = db.execute(_marks(table_id).filter_by(step=step).order_by(snapshots.c.revision)).first()
    return None if row is None else _mark(row)


def _mark(row: Row[Any]) -> Mark:
    return Mark(row.revision, row.step, row.log_length)


def compress(text: str, keyframe: Keyframe | None) -> bytes:
    return zstd.compress(text.encode(), options=_OPTIONS, zstd_dict=_prefix(keyframe))


def _decompress(body: bytes, keyframe: Keyframe | None) -> str:
    return zstd.decompress(body, zstd_dict=_prefix(keyframe)).decode()


def _prefix(keyframe: Keyframe | None) -> tuple[zstd.ZstdDict, int] | None:
    return zstd.ZstdDict(keyframe.snapshot.encode(), is_raw=True).as_prefix if keyframe else None


def _marks(table_id: str) -> Select[Any]:
    columns = snapshots.c
    return select(columns.revision, columns.step, columns.log_length).filter_by(table_id=table_id).limit(1)
