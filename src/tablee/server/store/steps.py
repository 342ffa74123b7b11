"""The store's operations on the steps of a game's line."""

from sqlalchemy import Connection, func, select

from tablee.server.problems import RefusedError
from tablee.server.records import Mark, Revision
from tablee.server.store.layout import events, snapshots
from tablee.server.store.queries import read_revision, readable_by
from tablee.server.store.snapshots import mark_before, mark_of_step


def read_step(db: Connection, table_id: str, step: int) -> tuple[Mark, Revision, int]:
    """The revision that began the step, and the log's length before it."""
    mark = mark_of_step(db, table_id, step)
    if mark is None:
        raise RefusedError("not_found", f"This game has no step {step}. A state's `step` is its last one.")
    earlier = mark_before(db, table_id, mark.revision)
    return mark, read_revision(db, table_id, mark.revision), earlier.log_length


def step_at_revision(db: Connection, table_id: str, revision: int) -> int:
    """For one that was undone, the last step before it that stands."""
    return mark_before(db, table_id, revision + 1).step


def step_before_move(db: Connection, table_id: str, seat: int) -> int:
    """The one from which the seat began its last move."""
    moves = select(snapshots.c.revision).filter_by(table_id=table_id, mover=seat)
    revision = db.scalar(moves.order_by(snapshots.c.revision.desc()).limit(1))
    return 0 if revision is None else mark_before(db, table_id, revision).step


def step_of_line(db: Connection, table_id: str, seat: int | None, line: int) -> int:
    """The first that shows this line of the seat's log."""
    lines = select(events.c.position).filter_by(table_id=table_id).where(readable_by(seat))
    position = db.scalar(lines.order_by(events.c.position).offset(line).limit(1))
    if position is None:
        raise RefusedError("not_found", f"This log has no line {line}. Its lines count from 0.")
    without_it = snapshots.c.table_id == table_id, snapshots.c.log_length <= position
    last: int | None = db.scalar(select(func.max(snapshots.c.step)).where(*without_it))
    return 0 if last is None else last + 1
