"""Changes to the table around the match."""

from collections.abc import Callable

from msgspec.structs import replace

from tablee.server.problems import RefusedError
from tablee.server.records import Record
from tablee.server.store import queries
from tablee.server.tables import guiding, reseating
from tablee.server.tables.position import Draft, Position
from tablee.server.tables.table import Table, changing


@changing
async def consent_to_hints(table: Table, before: Position, seat: int, *, agrees: bool) -> int:
    seats = tuple(
        replace(each, allows_hints=agrees and (each.allows_hints or number == seat))
        for number, each in enumerate(before.record.seats)
    )
    record = replace(before.record, seats=seats)
    await table.amend(record)
    return record.revision


@changing
async def reseat(table: Table, before: Position, change: Callable[[Position], Draft | None]) -> int:
    """Carries out one of `reseating`'s changes, which give None if there is nothing to do."""
    guiding.check_free(before.record)
    draft = change(before)
    if draft and before.stranded:
        await table.amend(reseating.without_a_revision(before.record, draft), *draft.change.remarks)
        return before.record.revision
    return await table.commit(draft) if draft else before.record.revision


@changing
async def rename(table: Table, before: Position, name: str) -> None:
    await table.amend(replace(before.record, name=name))


@changing
async def rematch(table: Table, before: Position, deal: Callable[[Record], tuple[Draft, str]]) -> str:
    """The id of the table that follows this one. If there is none, `deal` gives its opening and pack."""
    if before.record.outcome is None:
        raise RefusedError("not_over", "This game is not over. Finish it, or start another table.")
    if before.record.rematch:
        return before.record.rematch
    opening, pack = deal(before.record)
    record = replace(before.record, rematch=opening.position.record.id, rewind=None)
    await table.store.run(queries.add_rematch, opening.change, pack, record)
    table.adopt(record)
    return opening.position.record.id


@changing
async def delete(table: Table, before: Position) -> None:
    await table.delete()
