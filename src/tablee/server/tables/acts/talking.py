"""The chat, and how far each seat has read. Neither changes a state, so no scene is drawn."""

from msgspec.structs import replace

from tablee.server.records import Remark
from tablee.server.schema.company import Saying, Seen
from tablee.server.store.remarks import read_remarks, read_said
from tablee.server.tables import bookmarks, chat
from tablee.server.tables.position import Position
from tablee.server.tables.table import Table, changing


@changing
async def say(table: Table, before: Position, seat: int | None, saying: Saying) -> Remark:
    count = before.record.remarks
    remark = chat.remark_of(saying, seat, count)
    if first := await table.store.run(read_said, table.id, remark.token):
        return chat.repeated(first, remark)
    chat.check_pace(remark, await remarks(table, range(count - chat.PAGE, count)))
    await table.amend(replace(before.record, remarks=count + 1), remark)
    return remark


@changing
async def bookmark(table: Table, before: Position, seat: int, seen: Seen) -> None:
    record = bookmarks.after_looking(before.record, before.match.game.journal, seat, seen)
    if record != before.record:
        await table.amend(record)


async def remarks(table: Table, numbers: range) -> list[Remark]:
    return await table.store.run(read_remarks, table.id, numbers)
