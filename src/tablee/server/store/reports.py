"""The store's operations on reports of problems. Only the latest are kept."""

import gzip

import msgspec
from sqlalchemy import ColumnElement, Connection, select, true

from tablee.server.problems import RefusedError
from tablee.server.schema.history import ReportSummary
from tablee.server.store.layout import reports

MOST_REPORTS = 100
MOST_FOR_A_TABLE = 5


def add_report(db: Connection, summary: ReportSummary, file: str) -> None:
    db.execute(reports.insert(), msgspec.to_builtins(summary) | {"file": gzip.compress(file.encode(), 1)})
    _keep_latest(db, reports.c.table_id == summary.table_id, MOST_FOR_A_TABLE)
    _keep_latest(db, true(), MOST_REPORTS)


def list_reports(db: Connection) -> list[ReportSummary]:
    columns = (reports.c[name] for name in ReportSummary.__struct_fields__)
    rows = db.execute(select(*columns).order_by(reports.c.created_at.desc()))
    return [msgspec.convert(row, ReportSummary, from_attributes=True) for row in rows]


def read_report(db: Connection, id: str) -> str:
    file = db.scalar(select(reports.c.file).filter_by(id=id)) if id.isalnum() else None
    if file is None:
        raise RefusedError(
            "not_found", "There is no such report. Only the latest are kept, and they go with their table."
        )
    return gzip.decompress(file).decode()


def _keep_latest(db: Connection, among: ColumnElement[bool], count: int) -> None:
    latest = select(reports.c.id).where(among).order_by(reports.c.created_at.desc()).limit(count)
    db.execute(reports.delete().where(among, reports.c.id.not_in(list(db.scalars(latest)))))
