"""Take-backs at a cooperative table. No person loses a move without having agreed to lose that very move.

`start` is always the match as it stood before the first open move.
"""

from collections.abc import Collection

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.server.problems import RefusedError
from tablee.server.records import Record, Request
from tablee.server.schema.play import Verdict, VerdictKind
from tablee.server.tables.position import Draft, Position, restate, rewind
from tablee.server.tables.replay import Replay, replay_without


def ask(before: Position, start: Match, seat: int, move: int) -> Draft:
    """Take a move back at once if no other person loses by it. Otherwise, ask those who would."""
    record, pending = before.record, before.record.teamwork.request
    replay = replay_without(record, start, move)
    own = tuple(each.id for each in replay.dropped if each.seat == seat)
    request = Request(move, seat, _ids(replay), conceded=own)
    if not record.yet_to_agree(request):
        return _carry_out(before, record, start, replay, seat)
    if pending:
        raise RefusedError("already_asked", "Another take-back awaits an answer. Settle that one first.")
    return restate(before, _with_request(record, request))


def agree(before: Position, start: Match, seat: int, move: int, seen: Collection[int]) -> Draft:
    """The seat gives up those of its moves that it saw in the request."""
    record, request = before.record, _pending(before.record, seat, move)
    own = {each.id for each in record.teamwork.moves if each.seat == seat and each.id in seen}
    request = replace(request, conceded=tuple(sorted({*request.conceded, *own.intersection(request.drops)})))
    if record.yet_to_agree(request):
        return restate(before, _with_request(record, request))
    replay = replay_without(record, start, move)
    return _carry_out(before, _with_request(record, None), start, replay, request.asker)


def decline(before: Position, seat: int, move: int) -> Draft:
    """The asker withdraws the request, or someone who would lose a move refuses it."""
    record = before.record
    kind: VerdictKind = "withdrawn" if _pending(record, seat, move).asker == seat else "refused"
    return restate(before, _closed(record, Verdict(record.revision + 1, kind, seat)))


def review(draft: Draft, start: Match) -> Draft:
    """Bring the request up to date with a move that was played while it waited."""
    record, request = draft.position.record, draft.position.record.teamwork.request
    assert request
    if not record.teamwork.is_open(request.move):
        return draft.amended(_closed(record, Verdict(record.revision, "lapsed", request.asker)))
    drops = _ids(replay_without(record, start, request.move))
    return draft.amended(_with_request(record, replace(request, drops=drops)))


def _carry_out(before: Position, record: Record, start: Match, replay: Replay, asker: int) -> Draft:
    # Another request may have lost its object, or the very moves that stood in its way.
    if request := record.teamwork.request:
        record = replace(record, teamwork=replace(record.teamwork, moves=replay.kept, request=None))
        if record.teamwork.is_open(request.move):
            further = replay_without(record, start, request.move)
            request = replace(request, drops=_ids(further))
            if record.yet_to_agree(request):
                record = _with_request(record, request)
            else:
                replay = Replay(further.match, further.kept, replay.dropped + further.dropped)
    losers = {move.seat for move in replay.dropped}
    teamwork = replace(
        record.teamwork,
        moves=replay.kept,
        # Left to themselves, bots would play the same moves again at once.
        bots_held=record.teamwork.bots_held or any(record.seats[seat].bot for seat in losers),
        verdict=Verdict(record.revision + 1, "done", asker, len(replay.dropped)),
    )
    record = replace(record, teamwork=teamwork, undo_revisions=record.undo_revisions if replay.kept else ())
    return rewind(before, record, replay.match, losers, cut=min(_ids(replay)))


def _pending(record: Record, seat: int, move: int) -> Request:
    request = record.teamwork.request
    if request is None or request.move != move:
        raise RefusedError("stale", "That take-back is no longer asked for. Read the table again.")
    losers = {each.seat for each in record.teamwork.moves if each.id in request.drops}
    if seat not in {request.asker, *losers}:
        raise RefusedError(
            "forbidden", "Only its asker, and those who would lose a move, settle a take-back."
        )
    return request


def _ids(replay: Replay) -> tuple[int, ...]:
    return tuple(move.id for move in replay.dropped)


def _with_request(record: Record, request: Request | None) -> Record:
    return replace(record, teamwork=replace(record.teamwork, request=request))


def _closed(record: Record, verdict: Verdict) -> Record:
    return replace(record, teamwork=replace(record.teamwork, request=None, verdict=verdict))
