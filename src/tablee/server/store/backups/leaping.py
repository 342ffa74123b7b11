"""A restored game goes back in play, but its counters leap forward.

Pages and workers may remember the future that is lost. No revision or decision id of it may come again,
or a late click would answer another question, and two logs would be joined.
"""

from datetime import UTC, datetime

from sqlalchemy import Connection, Table

from tablee.server.codec import encode, salvage
from tablee.server.records import Remark
from tablee.server.store import queries, snapshots
from tablee.server.store.layout import tables
from tablee.server.store.remarks import add_remarks

LEAPT = ("version", "revision", "undone_at", "log_kept")


def leap(db: Connection, root: Table, id: str, to: int) -> None:
    values = {"version": to, "revision": to, "undone_at": to}
    if root is tables:
        record = queries.read_record(db, id)
        snapshots.repeat_snapshot(db, id, record.revision, to, lambda text: _renumbered(text, to))
        add_remarks(db, id, [Remark(number=record.remarks, at=datetime.now(UTC), seat=None, key="restored")])
        values |= {"log_kept": 0, "remarks": record.remarks + 1}
    db.execute(root.update().filter_by(id=id), values)


def _renumbered(snapshot: str, to: int) -> str:
    """Needs none of the game's types. One that is damaged stays as it is, for an export to rescue."""
    fields = salvage(snapshot)
    if isinstance(fields, dict) and isinstance(fields.get("asked"), list):
        return encode(fields | {"asked": [to] * len(fields["asked"])})
    return snapshot
