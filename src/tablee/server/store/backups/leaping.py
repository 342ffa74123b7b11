"""A restored game goes back in play, but its counters leap forward.

Pages and workers may remember the future that is lost. No revision or decision id of it may come again,
or a late click would answer another question, and two logs would be joined.
"""

from sqlalchemy import Connection, Table

from tablee.server.codec import encode, salvage
from tablee.server.store import queries, sittings, snapshots
from tablee.server.store.layout import tables

LEAPT = ("version", "revision", "undone_at", "log_kept")


def leap(db: Connection, root: Table, id: str, to: int) -> None:
    """Reading the record also checks it."""
    values = {"version": to, "revision": to, "undone_at": to}
    if root is tables:
        revision = queries.read_record(db, id).revision
        snapshots.repeat_snapshot(db, id, revision, to, lambda text: _renumbered(text, to))
        values["log_kept"] = 0
    else:
        sittings.read_record(db, id)
    db.execute(root.update().filter_by(id=id), values)


def _renumbered(snapshot: str, to: int) -> str:
    """Needs none of the game's types. One that is damaged stays as it is, for an export to rescue."""
    fields = salvage(snapshot)
    if isinstance(fields, dict) and isinstance(fields.get("asked"), list):
        return encode(fields | {"asked": [to] * len(fields["asked"])})
    return snapshot
