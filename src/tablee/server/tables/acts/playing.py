"""Moves, and taking them back while nothing has been learned."""

from collections.abc import Collection

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.server.problems import RefusedError, cannot_undo, played_by_a_bot, running_rules
from tablee.server.records import Answer
from tablee.server.schema.play import Windows
from tablee.server.store import queries
from tablee.server.tables import going_back, guiding, manners, taking_back
from tablee.server.tables.acts.learning import commit_with_sequel
from tablee.server.tables.acts.rewinding import pause_or_resume
from tablee.server.tables.archive import match_at
from tablee.server.tables.passes import automatic_pass
from tablee.server.tables.position import Position, advance, restate, rewind
from tablee.server.tables.table import Table, changing


@changing
async def move(
    table: Table, before: Position, answer: Answer, *, chained: bool = False, by_bot: bool = False
) -> int:
    """Gives the revision that the answer made, now or when it was first sent."""
    decision = before.match.decision_for(answer.seat)
    if decision is None or decision.id != answer.decision:
        return await _recall(table, answer)
    due = manners.due_from_bots(before.record, before.match)
    if by_bot and all(each.seat != answer.seat for each in due):
        raise RefusedError("stale", "This bot was stopped while it was thinking.")
    if not by_bot and before.record.seats[answer.seat].bot:
        raise played_by_a_bot()
    going_back.check_playing(before)
    if before.record.lesson:
        return await commit_with_sequel(table, guiding.answer(before, before.record.lesson, answer))
    return await _advance(table, before, answer, chained=chained)


@changing
async def undo(table: Table, before: Position, seat: int, revision: int) -> int:
    if revision != before.record.revision:
        raise RefusedError("stale", "The game has moved on since. Read the table again before undoing.")
    going_back.check_playing(before)
    if not before.can_undo(seat):
        raise cannot_undo()
    if before.cooperative:
        last = max(move.id for move in before.record.teamwork.moves if move.seat == seat)
        return await _take_back(table, before, seat, last)
    record = replace(before.record, undo_revisions=before.record.undo_revisions[:-1])
    cut = before.record.undo_revisions[-1] + 1
    return await table.commit(rewind(before, record, await _undo_point(table, before), [seat], cut))


@changing
async def take_back(table: Table, before: Position, seat: int, move: int) -> int:
    return await _take_back(table, before, seat, move)


@changing
async def agree(table: Table, before: Position, seat: int, move: int, seen: Collection[int]) -> int:
    start = await _undo_point(table, before)
    with running_rules(before.record, f"taking back move {move}"):
        draft = taking_back.agree(before, start, seat, move, seen)
    return await table.commit(draft)


@changing
async def decline(table: Table, before: Position, seat: int, move: int) -> int:
    return await table.commit(taking_back.decline(before, seat, move))


@changing
async def release_bots(table: Table, before: Position) -> int:
    record = before.record
    if not record.teamwork.bots_held and record.stuck is None:
        return record.revision
    going_back.check_playing(before)
    teamwork = replace(record.teamwork, bots_held=False)
    return await table.commit(restate(before, replace(record, teamwork=teamwork)))


@changing
async def halt_bots(table: Table, before: Position, seat: int, decision: str) -> None:
    """Every choice of that bot has failed. They wait for a new revision, or to be released."""
    if (standing := before.match.decision_for(seat)) and standing.id == decision:
        await pause_or_resume(table, replace(before.record, stuck=seat))


@changing
async def set_windows(table: Table, before: Position, seat: int, windows: Windows) -> int:
    seats = list(before.record.seats)
    seats[seat] = replace(seats[seat], windows=windows)
    record = replace(before.record, seats=tuple(seats))
    if automatic_pass(record, before.match) and not (record.rewind or before.stranded):
        try:
            return await _advance(table, Position(record, before.match), None)
        except RefusedError as error:
            # The setting holds all the same, and the window stays open.
            if error.problem.code != "rule_failed":
                raise
    await table.amend(record)
    return record.revision


async def _advance(table: Table, before: Position, answer: Answer | None, *, chained: bool = False) -> int:
    start = await _undo_point(table, before) if before.record.teamwork.request else None
    with running_rules(before.record, answer):
        draft = advance(before, answer, chained=chained)
        if start:
            draft = taking_back.review(draft, start)
    return await table.commit(draft)


async def _take_back(table: Table, before: Position, seat: int, move: int) -> int:
    if not before.record.teamwork.is_open(move):
        raise cannot_undo()
    start = await _undo_point(table, before)
    with running_rules(before.record, f"taking back move {move}"):
        draft = taking_back.ask(before, start, seat, move)
    return await table.commit(draft)


async def _undo_point(table: Table, before: Position) -> Match:
    """The match at the last revision that was kept for undo."""
    going_back.check_playing(before)
    if not before.record.undo_revisions:
        raise cannot_undo()
    live, revision = before.match, before.record.undo_revisions[-1]
    stored = await table.store.run(queries.read_revision, table.id, revision)
    return match_at(stored, live.scenario, live.game.pack)


async def _recall(table: Table, answer: Answer) -> int:
    earlier = await table.store.run(queries.read_answer, table.id, answer.seat, answer.decision)
    if earlier is None:
        raise RefusedError("stale", "That decision is not open to this seat now. Read the table again.")
    choice, revision = earlier
    if choice != answer.choice:
        raise RefusedError(
            "already_answered", f"That decision was answered with {choice!r}. Read the table again."
        )
    return revision
