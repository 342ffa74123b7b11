"""The store's operations on a table's chat."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection, select

from tablee.server.records import Remark
from tablee.server.store.layout import remarks


def add_remarks(db: Connection, table_id: str, added: Sequence[Remark]) -> None:
    if added:
        db.execute(remarks.insert(), [{"table_id": table_id} | msgspec.to_builtins(each) for each in added])


def read_remarks(db: Connection, table_id: str, numbers: range) -> list[Remark]:
    wanted = remarks.c.number >= numbers.start, remarks.c.number < numbers.stop
    rows = db.execute(select(remarks).filter_by(table_id=table_id).where(*wanted).order_by(remarks.c.number))
    return [msgspec.convert(row, Remark, from_attributes=True) for row in rows]


def read_said(db: Connection, table_id: str, token: str | None) -> Remark | None:
    row = db.execute(select(remarks).filter_by(table_id=table_id, token=token)).first()
    return None if row is None else msgspec.convert(row, Remark, from_attributes=True)
