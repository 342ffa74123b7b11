"""The counts that limits need."""

from sqlalchemy import Connection, func, select

from tablee.server.store.layout import sittings, tables


def count_games(db: Connection) -> int:
    return sum(db.execute(select(func.count()).select_from(each)).scalar_one() for each in (tables, sittings))


def count_running_bot_games(db: Connection) -> int:
    waiting_for_bots = db.scalars(select(tables.c.seats).where(tables.c.bots_due))
    return sum(all(seat["bot"] for seat in seats) for seats in waiting_for_bots)
