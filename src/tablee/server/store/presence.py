"""Each worker's row says which seats are connected to it."""

import time

from sqlalchemy import Connection, select

from tablee.server.store.layout import presence

Tabs = dict[str, list[tuple[int | None, int]]]
"""By table: each seat, and its number of open tabs."""

TRUSTED_SECONDS = 10
FORGOTTEN_SECONDS = 3600


def exchange(db: Connection, worker: str, tabs: Tabs) -> list[Tabs]:
    """Stores this worker's, and gives those of the others that are alive."""
    now = int(time.time())
    row = {"worker": worker, "tabs": tabs, "seen_at": now}
    if db.execute(presence.update().filter_by(worker=worker), row).rowcount == 0:
        db.execute(presence.delete().where(presence.c.seen_at < now - FORGOTTEN_SECONDS))
        db.execute(presence.insert(), row)
    alive = presence.c.seen_at >= now - TRUSTED_SECONDS
    return list(db.scalars(select(presence.c.tabs).where(presence.c.worker != worker, alive)))
