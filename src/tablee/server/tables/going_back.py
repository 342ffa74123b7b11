"""Going back to any step, past rolls, reveals and others' moves, once every person has agreed.

Play pauses while a request waits, so that what is lost is just what people agreed to lose.
"""

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.server.problems import RefusedError, played_by_a_bot
from tablee.server.records import Mark, Record, Rewinding, Teamwork
from tablee.server.tables import logbook
from tablee.server.tables.notices import noting
from tablee.server.tables.passes import MOST_AUTOMATIC_PASSES
from tablee.server.tables.position import Draft, Position, rewind
from tablee.server.tables.resigning import RESIGNATION


def check_asking(before: Position, seat: int, seen: int) -> None:
    """`seen` is the revision at which the asker chose the step."""
    record = before.record
    if record.seats[seat].bot:
        raise played_by_a_bot()
    if not record.undone_at <= seen <= record.revision:
        raise RefusedError("stale", "Moves were undone since. Read the table again, then choose a step.")
    # A take-back cannot be settled without the present.
    if record.rewind or (record.teamwork.request and not before.stranded):
        raise RefusedError("already_asked", "Another request to go back awaits an answer. Settle that first.")
    if record.rematch or (record.outcome and record.outcome.ending == RESIGNATION):
        raise RefusedError("cannot_undo", "After a resignation or a rematch, a game stays as it ended.")


def request_for(before: Position, seat: int, mark: Mark, then: Match) -> Rewinding:
    record, journal = before.record, then.game.journal
    if mark.revision == record.revision:
        raise RefusedError("cannot_undo", "That step is the present. Choose an earlier one.")
    lines = [logbook.lines_before(journal, journal.length, reader) for reader in (*range(then.players), None)]
    return Rewinding(record.remarks, mark, seat, agreed=(seat,), lines=tuple(lines))


def pending(record: Record, id: int) -> Rewinding:
    if record.rewind is None or record.rewind.id != id:
        raise RefusedError("stale", "Nobody is asking to go back there any more. Read the table again.")
    return record.rewind


def carry_out(before: Position, request: Rewinding, then: Match) -> Draft:
    """What was to come has been seen, so it is drawn afresh. The match is taken over."""
    then.renew_chance()
    if before.stranded:
        before = Position(before.record, _beyond_all_ids(then, before.record.revision))
    record = replace(before.record, undo_seat=None, undo_revisions=(), teamwork=Teamwork())
    draft = rewind(before, record, then, range(then.players), cut=request.to.revision + 1)
    # Readers may never have been sent the lines that now end the log.
    draft = draft.amended(replace(draft.position.record, log_kept=draft.position.match.game.journal.start))
    key = "went_back" if len(request.agreed) > 1 else "went_back_alone"
    return noting(draft, key, request.asker, step=request.to.step, last=before.record.step)


def check_playing(position: Position) -> None:
    if position.stranded:
        raise stranded()
    if position.record.rewind:
        raise RefusedError(
            "paused", "Play waits while someone asks to go back. Agree to it or refuse it, then play on."
        )


def stranded() -> RefusedError:
    return RefusedError(
        "unreadable_table",
        "The present position of this table cannot be opened. Go back to an earlier step, or upgrade Tablée.",
    )


def _beyond_all_ids(match: Match, revision: int) -> Match:
    """In place of a present that cannot be read: a match that has asked more than it can have."""
    snapshot = match.clone().snapshot()
    snapshot.asked = [count + (revision + 1) * 2 * MOST_AUTOMATIC_PASSES for count in snapshot.asked]
    return Match(match.scenario, snapshot, match.game.pack, match.game.journal)
