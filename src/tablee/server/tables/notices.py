"""What a table says in its own chat. A notice is stored with the change that it tells of."""

from datetime import UTC, datetime

from msgspec.structs import replace

from tablee.server.records import Remark
from tablee.server.tables.position import Draft, Position


def noting(draft: Draft, key: str, seat: int | None = None, **args: int | str) -> Draft:
    """The draft, with the message `notice.<key>`. Everyone reads it, so it must hold no secret."""
    record = draft.position.record
    notice = Remark(number=record.remarks, at=datetime.now(UTC), seat=seat, key=key, args=args)
    record = replace(record, remarks=record.remarks + 1)
    change = replace(draft.change, record=record, remarks=(*draft.change.remarks, notice))
    return Draft(Position(record, draft.position.match), change)
