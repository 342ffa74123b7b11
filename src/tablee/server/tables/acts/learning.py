"""Following a lesson, and leaving it."""

from tablee.server.tables import guiding
from tablee.server.tables.position import Draft, Position
from tablee.server.tables.table import Table, changing


@changing
async def read_on(table: Table, before: Position, beat: int) -> int:
    return await commit_with_sequel(table, guiding.read_on(before, beat))


@changing
async def leave(table: Table, before: Position) -> int:
    return await commit_with_sequel(table, guiding.leave(before))


async def commit_with_sequel(table: Table, draft: Draft | None) -> int:
    """Then each move that the script plays, as a revision that the page shows in its turn.

    If that is cut short, the beat is left with no task, and reading on plays the rest.
    """
    revision = await table.commit(draft) if draft else table.position.record.revision
    while sequel := guiding.sequel(table.position):
        await table.commit(sequel)
    return revision
