"""What a table says in its own chat. A notice is stored with the change that it tells of."""

from datetime import UTC, datetime

from msgspec.structs import replace

from tablee.server.records import Record, Remark
from tablee.server.tables.position import Draft, Position


def noting(draft: Draft, key: str, seat: int | None = None, **args: int | str) -> Draft:
    """The draft, with the message `notice.<key>`. Everyone reads it, so it must hold no secret."""
    record, notice = notice_for(draft.position.record, key, seat, **args)
    change = replace(draft.change, record=record, remarks=(*draft.change.remarks, notice))
    return Draft(Position(record, draft.position.match), change)


def notice_for(record: Record, key: str, seat: int | None, **args: int | str) -> tuple[Record, Remark]:
    """A notice, and the record that counts it."""
    notice = Remark(number=record.remarks, at=datetime.now(UTC), seat=seat, key=key, args=args)
    return replace(record, remarks=record.remarks + 1), notice
