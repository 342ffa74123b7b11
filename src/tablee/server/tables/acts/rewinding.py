"""Asking the table to go back to an earlier step, and answering."""

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.server.problems import running_rules
from tablee.server.records import Record, Rewinding
from tablee.server.tables import going_back, guiding, manners
from tablee.server.tables.notices import notice_for
from tablee.server.tables.position import Position
from tablee.server.tables.table import Table, changing


@changing
async def ask_to_go_back(table: Table, before: Position, seat: int, step: int, seen: int) -> int:
    guiding.check_free(before.record)
    going_back.check_asking(before, seat, seen)
    then = await table.open_step(step)
    request = going_back.request_for(before, seat, then.mark, then.match)
    if not before.record.yet_to_go_back(request):
        return await _go_back(table, before, request, then.match)
    record = replace(before.record, rewind=request)
    return await pause_or_resume(table, record, "asks_to_go_back", seat, step=step, last=record.step)


@changing
async def agree_to_go_back(table: Table, before: Position, seat: int, id: int) -> int:
    request = going_back.pending(before.record, id)
    request = replace(request, agreed=tuple(sorted({*request.agreed, seat})))
    if not before.record.yet_to_go_back(request):
        return await _go_back(table, before, request, (await table.open_step(request.to.step)).match)
    return await pause_or_resume(table, replace(before.record, rewind=request))


@changing
async def decline_to_go_back(table: Table, before: Position, seat: int, id: int) -> int:
    asker = going_back.pending(before.record, id).asker
    key = "no_longer_asks_to_go_back" if seat == asker else "refused_to_go_back"
    return await pause_or_resume(table, replace(before.record, rewind=None), key, seat)


async def pause_or_resume(
    table: Table, record: Record, key: str = "", seat: int | None = None, **args: int
) -> int:
    """With a notice, if it has a key. It makes no revision, so a stranded table can do it too."""
    if not table.position.stranded:
        record = replace(record, bots_due=bool(manners.due_from_bots(record, table.position.match)))
    if key:
        await table.amend(*notice_for(record, key, seat, **args))
    else:
        await table.amend(record)
    return record.revision


async def _go_back(table: Table, before: Position, request: Rewinding, then: Match) -> int:
    with running_rules(before.record, f"going back to step {request.to.step}"):
        draft = going_back.carry_out(before, request, then)
    return await table.commit(draft)
