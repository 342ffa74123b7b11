"""A table at one revision, and the revisions that can follow. Nothing here touches the store."""

from dataclasses import dataclass
from datetime import UTC, datetime

from msgspec.structs import replace

from tablee.engine.events import Journal
from tablee.engine.match import Match
from tablee.engine.saves import Snapshot
from tablee.server.codec import encode
from tablee.server.records import Answer, Change, Record

# Should a rule loop through card windows, the players are asked rather than the server hanging.
MOST_AUTOMATIC_PASSES = 500


@dataclass(frozen=True)
class Position:
    """Its match is never played on, so a reader may keep it for as long as it likes."""

    record: Record
    match: Match

    def can_undo(self, seat: int | None) -> bool:
        return bool(self.record.undo_revisions) and seat == self.record.undo_seat


@dataclass(frozen=True)
class Draft:
    """A position that is yet to be stored, and what to store."""

    position: Position
    change: Change


def begin(record: Record, match: Match) -> Draft:
    match = match.clone()
    answers, _ = _play(record, match, None)
    return _draft(record, match, 0, answers)


def advance(before: Position, answer: Answer | None) -> Draft:
    """Play an answer, if any, then every pass that the seats' settings ask for."""
    record, match = before.record, before.match.clone()
    answers, reversible = _play(record, match, answer)
    movers = {each.seat for each in answers}
    # That another seat is asked, rather than passed for, tells the mover something of its hand.
    reversible &= not any(
        choice.role == "pass"
        for each in match.decisions
        if each.seat not in movers
        for choice in each.choices
    )
    seat = movers.pop() if reversible and len(movers) == 1 else None
    revisions = record.undo_revisions if seat == record.undo_seat else ()
    # A pass is no place to go back to: it is undone with the move before it.
    if answer and seat is not None and record.seats[seat].bot is None:
        revisions += (record.revision,)
    record = replace(record, revision=record.revision + 1, undo_seat=seat, undo_revisions=revisions)
    return _draft(record, match, before.match.game.journal.length, answers)


def rewind(before: Position, snapshot: Snapshot, log_length: int) -> Draft:
    """Go back to the snapshot of the last undo revision, as a new revision."""
    record, live = before.record, before.match
    journal = Journal(live.game.journal.since()[:log_length])
    restored = Match(live.scenario, snapshot, live.game.pack, journal)
    # Decision ids are counted, and the counts never go back, so that no id is used twice.
    snapshot.asked = live.snapshot().asked.copy()
    for decision in restored.decisions:
        standing = live.decision_for(decision.seat)
        if decision.seat == record.undo_seat or not standing or replace(standing, id=decision.id) != decision:
            snapshot.asked[decision.seat] += 1
    revision = record.revision + 1
    record = replace(record, revision=revision, undone_at=revision, undo_revisions=record.undo_revisions[:-1])
    return _draft(record, Match(live.scenario, snapshot, live.game.pack, journal), log_length, [])


def automatic_pass(record: Record, match: Match) -> Answer | None:
    """A pass that a person's setting plays for them now."""
    for decision in match.decisions:
        seat = record.seats[decision.seat]
        if seat.bot is None and seat.windows != "always":
            choice = decision.automatic_pass(despite_idle=seat.windows == "relevant")
            if choice:
                return Answer(decision.seat, decision.id, choice.id)
    return None


def _play(record: Record, match: Match, first: Answer | None) -> tuple[list[Answer], bool]:
    """Gives the answers played, and whether all could be taken back."""
    answers: list[Answer] = []
    reversible = True
    answer = first or automatic_pass(record, match)
    while answer and len(answers) <= MOST_AUTOMATIC_PASSES:
        match.play(answer.seat, answer.choice)
        answers.append(answer)
        reversible &= match.reversible
        answer = automatic_pass(record, match)
    return answers, reversible


def _draft(record: Record, match: Match, log_start: int, answers: list[Answer]) -> Draft:
    waiting_for = tuple(decision.seat for decision in match.decisions)
    record = replace(
        record,
        waiting_for=waiting_for,
        bots_due=any(record.seats[seat].bot for seat in waiting_for),
        outcome=match.outcome,
        updated_at=datetime.now(UTC),
    )
    events = [encode(event) for event in match.game.journal.since(log_start)]
    return Draft(
        Position(record, match), Change(record, encode(match.snapshot()), log_start, events, answers)
    )
