"""The store's operations on the drafts of packs."""

import msgspec
from sqlalchemy import Connection, select

from tablee.server.codec import encode
from tablee.server.problems import OvertakenError
from tablee.server.store.layout import drafts
from tablee.server.workshop.drafts import PackDraft


def list_drafts(db: Connection) -> list[PackDraft]:
    return [msgspec.json.decode(body, type=PackDraft) for body in db.scalars(select(drafts.c.body))]


def read_draft(db: Connection, pack_id: str) -> PackDraft | None:
    body = db.scalar(select(drafts.c.body).filter_by(id=pack_id))
    return None if body is None else msgspec.json.decode(body, type=PackDraft)


def edit_draft(db: Connection, pack_id: str, before: PackDraft, after: PackDraft) -> None:
    """Only if no other worker has edited it since it was read."""
    stored = read_draft(db, pack_id)
    if (stored.rows if stored else {}) != before.rows:
        raise OvertakenError
    replace_draft(db, pack_id, after)


def replace_draft(db: Connection, pack_id: str, draft: PackDraft | None) -> None:
    """A draft that is renamed has another id."""
    db.execute(drafts.delete().filter_by(id=pack_id))
    if draft:
        db.execute(drafts.insert(), {"id": draft.id, "body": encode(draft)})
