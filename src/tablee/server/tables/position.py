"""A table at one revision, and the revisions that can follow. Nothing here touches the store."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.games import box_of
from tablee.kit.lesson import LEARNER
from tablee.kit.words import LANGUAGES
from tablee.server.codec import encode
from tablee.server.problems import RefusedError, running_rules
from tablee.server.records import Answer, Change, Keyframe, Mark, PlayedMove, Record
from tablee.server.tables import bookmarks, logbook, manners, resigning
from tablee.server.tables.passes import play_with_passes


@dataclass(frozen=True)
class Position:
    """Its match is never played on, so a reader may keep it. That holds only the end of its log."""

    record: Record
    match: Match
    keyframe: Keyframe | None = None
    stranded: Mark | None = None
    """If the present cannot be opened: the earlier step that the match is at. Nothing can be played there."""
    snapshot: str = ""
    """The match's, if it was encoded to be stored. Bots and painters are then sent that very text."""

    @property
    def bots_due(self) -> bool:
        """The record's own may be behind: a restore or a stranded table changes seats with no match."""
        return not self.stranded and bool(manners.due_from_bots(self.record, self.match))

    @property
    def cooperative(self) -> bool:
        return self.match.cooperative

    def can_undo(self, seat: int | None) -> bool:
        if seat is None or self.record.seats[seat].bot:
            return False
        if self.cooperative:
            return any(move.seat == seat for move in self.record.teamwork.moves)
        return bool(self.record.undo_revisions) and seat == self.record.undo_seat


@dataclass(frozen=True)
class Draft:
    """A position that is yet to be stored, and what to store."""

    position: Position
    change: Change

    def amended(self, record: Record) -> "Draft":
        draft = _draft(record, self.position.match, self.change.log_start, self.change.answers)
        return draft.with_change(cut=self.change.cut, mover=self.change.mover, remarks=self.change.remarks)

    def with_change(self, **fields: object) -> "Draft":
        return Draft(self.position, replace(self.change, **fields))


def begin(record: Record, match: Match) -> Draft:
    """If a pass fails, none is played: a game that was saved on the brink of a fault must still open."""
    passed = match.clone()
    with suppress(RefusedError), running_rules(record, "the first passes"):
        answers, _ = play_with_passes(record, passed, None)
        return _draft(record, passed, 0, answers)
    return _draft(record, match.clone(), 0, [])


def advance(before: Position, answer: Answer | None, *, chained: bool = False) -> Draft:
    """Play an answer, if any, then every automatic pass."""
    match = before.match.clone()
    answers, reversible = play_with_passes(before.record, match, answer)
    if before.cooperative:
        record = _note_for_team(before, match, answer if reversible else None, chained=chained)
    else:
        movers = {each.seat for each in answers} if reversible else set()
        record = _note_for_mover(before.record, match, movers, None if chained else answer)
    record = replace(record, revision=record.revision + 1)
    if answer and record.seats[answer.seat].bot is None:
        record = bookmarks.caught_up(record, match.game.journal, answer.seat)
    draft = _draft(record, match, before.match.game.journal.length, answers)
    return draft.with_change(mover=None if chained else _mover(before, answer))


def restate(before: Position, record: Record) -> Draft:
    """A revision in which the match stays as it is."""
    record = replace(record, revision=record.revision + 1)
    return _draft(record, before.match.clone(), before.match.game.journal.length, [])


def scripted(before: Position, record: Record, match: Match, answers: list[Answer]) -> Draft:
    """A revision to which a lesson has brought the match, which is taken over. It cannot be undone."""
    record = bookmarks.caught_up(replace(record, revision=record.revision + 1), match.game.journal, LEARNER)
    return _draft(record, match, before.match.game.journal.length, answers)


def rewind(before: Position, record: Record, restored: Match, losers: Collection[int], cut: int) -> Draft:
    """Go on, as a new revision, from a match that lacks some moves of those seats. It is taken over.

    The revisions from `cut` on held those moves, and leave the game's line.
    """
    live, snapshot = before.match, restored.snapshot()
    # Decision ids are counted, and the counts never go back, so that no id is used twice.
    snapshot.asked = live.snapshot().asked.copy()
    for decision in restored.decisions:
        standing = live.decision_for(decision.seat)
        if decision.seat in losers or not standing or replace(standing, id=decision.id) != decision:
            snapshot.asked[decision.seat] += 1
    match = Match(live.scenario, snapshot, live.game.pack, restored.game.journal)
    kept = logbook.common_length(live.game.journal, match.game.journal)
    revision = record.revision + 1
    record = replace(record, revision=revision, undone_at=revision, log_kept=kept)
    record = bookmarks.after_undo(record, match.game.journal, kept)
    return _draft(record, match, kept, []).with_change(cut=cut)


def _mover(before: Position, answer: Answer | None) -> int | None:
    """Among rivals a pass only lets a move go on. In a team it may be what ends the round."""
    if answer is None:
        return None
    roles = {choice.id: choice.role for choice in before.match.require_decision(answer.seat).choices}
    return answer.seat if before.cooperative or roles[answer.choice] != "pass" else None


def _note_for_mover(record: Record, after: Match, movers: set[int], answer: Answer | None) -> Record:
    # That another seat is asked, rather than passed for, tells the mover something of its hand.
    probed = any(
        choice.role == "pass"
        for each in after.decisions
        if each.seat not in movers
        for choice in each.choices
    )
    seat = min(movers) if len(movers) == 1 and not probed else None
    revisions = record.undo_revisions if seat == record.undo_seat else ()
    # A pass, or the middle of a gesture, is no place to go back to: it is undone with the move before it.
    if answer and seat is not None and record.seats[seat].bot is None:
        revisions += (record.revision,)
    return replace(record, undo_seat=seat, undo_revisions=revisions)


def _note_for_team(before: Position, after: Match, reversible: Answer | None, *, chained: bool) -> Record:
    record = before.record
    held = record.teamwork.bots_held and manners.asks_a_person(record, after)
    teamwork = replace(record.teamwork, bots_held=held)
    if reversible is None or not record.has_people:
        return replace(record, undo_revisions=(), teamwork=replace(teamwork, moves=()))
    move = PlayedMove(
        id=record.revision + 1,
        seat=reversible.seat,
        question=before.match.require_decision(reversible.seat).question,
        choice=reversible.choice,
        events=(before.match.game.journal.length, after.game.journal.length),
    )
    earlier = teamwork.moves
    if chained and earlier and earlier[-1].seat == move.seat:
        earlier, move = earlier[:-1], earlier[-1].followed_by(move)
    return replace(
        record,
        undo_revisions=record.undo_revisions or (record.revision,),
        teamwork=replace(teamwork, moves=(*earlier, move)),
    )


def _draft(record: Record, match: Match, log_start: int, answers: list[Answer]) -> Draft:
    record, match = replace(record, rewind=None, stuck=None), resigning.concluded(record.seats, match)
    record = replace(
        record,
        waiting_for=tuple(decision.seat for decision in manners.to_answer(record, match)),
        bots_due=bool(manners.due_from_bots(record, match)),
        outcome=match.outcome,
        progress=_progress(record, match),
        updated_at=datetime.now(UTC),
    )
    events = match.game.journal.since(log_start)
    # Watchers are sent all that a move logged. The first revision has none, and may be a whole imported game.
    news = log_start if record.revision else len(events)
    needed_from = min([news, *(move.events[0] for move in record.teamwork.moves)])
    match.game.journal = journal = logbook.recent(match.game.journal, needed_from)
    change = Change(record, encode(match.snapshot()), log_start, events, answers, journal.left_out)
    return Draft(Position(record, match, snapshot=change.snapshot), change)


def _progress(record: Record, match: Match) -> dict[str, str]:
    box = box_of(match.scenario)
    if box.progress is None:
        return {}
    view = match.view(None)
    # A few words in the lobby are not worth refusing a move for.
    with suppress(RefusedError), running_rules(record, "its progress"):
        return {each: box.progress(view, box.words(each, pack=view.state.pack)) for each in LANGUAGES}
    return {}
