"""An open table. Its changes happen one at a time, and each is stored before anyone learns of it."""

import dataclasses
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.server.copies import Copy, retried
from tablee.server.problems import RefusedError, cannot_undo, no_such_table, played_by_a_bot, running_rules
from tablee.server.records import Answer, Record, Remark, Rewinding
from tablee.server.schema import Notice, Saying, Seen, Windows
from tablee.server.store import Store, queries, remarks, snapshots
from tablee.server.tables import bookmarks, chat, going_back, guiding, history, manners, steps, taking_back
from tablee.server.tables.archive import match_at
from tablee.server.tables.feed import Feed
from tablee.server.tables.notices import notice_for
from tablee.server.tables.passes import automatic_pass
from tablee.server.tables.position import Draft, Position, advance, restate, rewind
from tablee.server.tables.presence import Presence


class Table(Copy):
    def __init__(
        self,
        position: Position,
        store: Store,
        read: Callable[[str], Awaitable[Position]],
        on_revision: Callable[["Table"], None],
        on_visit: Callable[[], None],
    ) -> None:
        super().__init__(position.record.id)
        self.position = position
        self.moved_elsewhere = False
        """Whether another worker made the last revision."""
        self._store = store
        self._read = read
        self._on_revision = on_revision
        self._on_visit = on_visit
        self._feeds: list[Feed] = []
        self.presence = Presence(self._nudge)

    @property
    def version(self) -> int:
        return self.position.record.version

    @retried
    async def move(self, answer: Answer, *, chained: bool = False, by_bot: bool = False) -> int:
        """Gives the revision that the answer made, now or when it was first sent."""
        async with self._changing() as before:
            decision = before.match.decision_for(answer.seat)
            if decision is None or decision.id != answer.decision:
                return await self._recall(answer)
            due = manners.due_from_bots(before.record, before.match)
            if by_bot and all(each.seat != answer.seat for each in due):
                raise RefusedError("stale", "This bot was stopped while it was thinking.")
            if not by_bot and before.record.seats[answer.seat].bot:
                raise played_by_a_bot()
            going_back.check_playing(before)
            if before.record.lesson:
                return await self._commit(guiding.answer(before, before.record.lesson, answer))
            return await self._advance(before, answer, chained=chained)

    @retried
    async def steer_lesson(self, change: Callable[[Position], Draft | None]) -> int:
        """Carries out one of `guiding`'s changes, which give None if there is nothing to do."""
        async with self._changing() as before:
            draft = change(before)
            return await self._commit(draft) if draft else before.record.revision

    @retried
    async def undo(self, seat: int, revision: int) -> int:
        async with self._changing() as before:
            if revision != before.record.revision:
                raise RefusedError(
                    "stale", "The game has moved on since. Read the table again before undoing."
                )
            going_back.check_playing(before)
            if not before.can_undo(seat):
                raise cannot_undo()
            if before.cooperative:
                last = max(move.id for move in before.record.teamwork.moves if move.seat == seat)
                return await self._take_back(before, seat, last)
            record = replace(before.record, undo_revisions=before.record.undo_revisions[:-1])
            cut = before.record.undo_revisions[-1] + 1
            return await self._commit(rewind(before, record, await self._undo_point(before), [seat], cut))

    @retried
    async def take_back(self, seat: int, move: int) -> int:
        async with self._changing() as before:
            return await self._take_back(before, seat, move)

    @retried
    async def agree(self, seat: int, move: int, seen: Collection[int]) -> int:
        async with self._changing() as before:
            start = await self._undo_point(before)
            with running_rules(before.record, f"taking back move {move}"):
                draft = taking_back.agree(before, start, seat, move, seen)
            return await self._commit(draft)

    @retried
    async def decline(self, seat: int, move: int) -> int:
        async with self._changing() as before:
            return await self._commit(taking_back.decline(before, seat, move))

    @retried
    async def ask_to_go_back(self, seat: int, step: int, seen: int) -> int:
        async with self._changing() as before:
            guiding.check_free(before.record)
            going_back.check_asking(before, seat, seen)
            then = await self.open_step(step)
            request = going_back.request_for(before, seat, then.mark, then.match)
            if not before.record.yet_to_go_back(request):
                return await self._go_back(before, request, then.match)
            record = replace(before.record, rewind=request)
            return await self._pause_or_resume(record, "asks_to_go_back", seat, step=step, last=record.step)

    @retried
    async def agree_to_go_back(self, seat: int, id: int) -> int:
        async with self._changing() as before:
            request = going_back.pending(before.record, id)
            request = replace(request, agreed=tuple(sorted({*request.agreed, seat})))
            if not before.record.yet_to_go_back(request):
                return await self._go_back(before, request, (await self.open_step(request.to.step)).match)
            return await self._pause_or_resume(replace(before.record, rewind=request))

    @retried
    async def decline_to_go_back(self, seat: int, id: int) -> int:
        async with self._changing() as before:
            asker = going_back.pending(before.record, id).asker
            key = "no_longer_asks_to_go_back" if seat == asker else "refused_to_go_back"
            return await self._pause_or_resume(replace(before.record, rewind=None), key, seat)

    @retried
    async def halt_bots(self, seat: int, decision: str) -> None:
        """Every choice of that bot has failed. They wait for a new revision, or to be released."""
        async with self._changing() as before:
            if (standing := before.match.decision_for(seat)) and standing.id == decision:
                await self._pause_or_resume(replace(before.record, stuck=seat))

    async def open_step(self, step: int) -> history.Step:
        return await history.open_step(self._store, self.position, step)

    @retried
    async def release_bots(self) -> int:
        async with self._changing() as before:
            record = before.record
            if not record.teamwork.bots_held and record.stuck is None:
                return record.revision
            going_back.check_playing(before)
            teamwork = replace(record.teamwork, bots_held=False)
            return await self._commit(restate(before, replace(record, teamwork=teamwork)))

    @retried
    async def set_windows(self, seat: int, windows: Windows) -> int:
        async with self._changing() as before:
            seats = list(before.record.seats)
            seats[seat] = replace(seats[seat], windows=windows)
            record = replace(before.record, seats=tuple(seats))
            if automatic_pass(record, before.match) and not (record.rewind or before.stranded):
                try:
                    return await self._advance(Position(record, before.match), None)
                except RefusedError as error:
                    # The setting holds all the same, and the window stays open.
                    if error.problem.code != "rule_failed":
                        raise
            await self._store.run(queries.update_record, record)
            # The others are not told, since the moment of a change could say something of a hand.
            self._amend(record, only_for=seat)
            return record.revision

    @retried
    async def consent_to_hints(self, seat: int, *, agrees: bool) -> int:
        async with self._changing() as before:
            seats = tuple(
                replace(each, allows_hints=agrees and (each.allows_hints or number == seat))
                for number, each in enumerate(before.record.seats)
            )
            record = replace(before.record, seats=seats)
            await self._store.run(queries.update_record, record)
            self._amend(record)
            return record.revision

    @retried
    async def reseat(self, change: Callable[[Position], Draft | None]) -> int:
        """Carries out one of `reseating`'s changes, which give None if there is nothing to do."""
        async with self._changing() as before:
            guiding.check_free(before.record)
            draft = change(before)
            return await self._commit(draft) if draft else before.record.revision

    @retried
    async def say(self, seat: int | None, saying: Saying) -> Remark:
        async with self._changing() as before:
            count = before.record.remarks
            remark = chat.remark_of(saying, seat, count)
            if first := await self._store.run(remarks.read_said, self.id, remark.token):
                return chat.repeated(first, remark)
            chat.check_pace(remark, await self.remarks(range(count - chat.PAGE, count)))
            record = replace(before.record, remarks=count + 1)
            await self._store.run(queries.add_remark, record, remark)
            self._amend_company(record)
            return remark

    @retried
    async def bookmark(self, seat: int, seen: Seen) -> None:
        async with self._changing() as before:
            record = bookmarks.after_looking(before.record, before.match.game.journal, seat, seen)
            if record != before.record:
                await self._store.run(queries.update_record, record)
                self._amend_company(record)

    async def remarks(self, numbers: range) -> list[Remark]:
        return await self._store.run(remarks.read_remarks, self.id, numbers)

    @retried
    async def rename(self, name: str) -> None:
        async with self._changing() as before:
            record = replace(before.record, name=name)
            await self._store.run(queries.update_record, record)
            self._amend(record)
            self._tell(Notice(self.id, "renamed"))

    @retried
    async def rematch(self, deal: Callable[[Record], tuple[Draft, str]]) -> str:
        """The id of the table that follows this one. If there is none, `deal` gives its opening and pack."""
        async with self._changing() as before:
            if before.record.outcome is None:
                raise RefusedError("not_over", "This game is not over. Finish it, or start another table.")
            if before.record.rematch:
                return before.record.rematch
            opening, pack = deal(before.record)
            record = replace(before.record, rematch=opening.position.record.id)
            await self._store.run(queries.add_rematch, opening.change, pack, record)
            self._amend(record)
            self._tell(Notice(self.id, "rematch"))
            return opening.position.record.id

    @retried
    async def delete(self) -> None:
        async with self._changing():
            await self._store.run(queries.delete_table, self.id)
            self._vanish()

    @contextmanager
    def watched(self, seat: int | None) -> Iterator[Feed]:
        """A feed that begins with the present position."""
        feed = Feed(seat)
        feed.put(Notice(self.id, "deleted") if self.deleted else self.position)
        self._feeds.append(feed)
        try:
            with self.presence.of(seat):
                self._on_visit()
                yield feed
        finally:
            self._on_visit()
            self._feeds.remove(feed)

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[Position]:
        """A method that uses this is `retried`."""
        async with self._turn():
            if self.deleted:
                raise no_such_table()
            yield self.position

    async def _read_again(self) -> None:
        old, position = self.position.record, await self._read(self.id)
        self.position, new = position, position.record
        self.moved_elsewhere |= new.revision != old.revision
        for feed in self._feeds:
            if _as_known_to(feed.seat, new) != _as_known_to(feed.seat, old):
                feed.put(position)
        self._nudge()
        if new.name != old.name:
            self._tell(Notice(self.id, "renamed"))
        if new.rematch and not old.rematch:
            self._tell(Notice(self.id, "rematch"))

    def _vanish(self) -> None:
        self.deleted = True
        self._tell(Notice(self.id, "deleted"))

    async def _advance(self, before: Position, answer: Answer | None, *, chained: bool = False) -> int:
        start = await self._undo_point(before) if before.record.teamwork.request else None
        with running_rules(before.record, answer):
            draft = advance(before, answer, chained=chained)
            if start:
                draft = taking_back.review(draft, start)
        return await self._commit(draft)

    async def _take_back(self, before: Position, seat: int, move: int) -> int:
        if not before.record.teamwork.is_open(move):
            raise cannot_undo()
        start = await self._undo_point(before)
        with running_rules(before.record, f"taking back move {move}"):
            draft = taking_back.ask(before, start, seat, move)
        return await self._commit(draft)

    async def _go_back(self, before: Position, request: Rewinding, then: Match) -> int:
        with running_rules(before.record, f"going back to step {request.to.step}"):
            draft = going_back.carry_out(before, request, then)
        return await self._commit(draft)

    async def _pause_or_resume(
        self, record: Record, key: str = "", seat: int | None = None, **args: int
    ) -> int:
        """With a notice, if it has a key. It makes no revision, so a stranded table can do it too."""
        if not self.position.stranded:
            record = replace(record, bots_due=bool(manners.due_from_bots(record, self.position.match)))
        if key:
            record, notice = notice_for(record, key, seat, **args)
            await self._store.run(queries.add_remark, record, notice)
        else:
            await self._store.run(queries.update_record, record)
        self._amend(record)
        self._on_revision(self)
        return record.revision

    async def _undo_point(self, before: Position) -> Match:
        """The match at the last revision that was kept for undo."""
        going_back.check_playing(before)
        if not before.record.undo_revisions:
            raise cannot_undo()
        live, revision = before.match, before.record.undo_revisions[-1]
        stored = await self._store.run(queries.read_revision, self.id, revision)
        return match_at(stored, live.scenario, live.game.pack)

    async def _recall(self, answer: Answer) -> int:
        earlier = await self._store.run(queries.read_answer, self.id, answer.seat, answer.decision)
        if earlier is None:
            raise RefusedError("stale", "That decision is not open to this seat now. Read the table again.")
        choice, revision = earlier
        if choice != answer.choice:
            raise RefusedError(
                "already_answered", f"That decision was answered with {choice!r}. Read the table again."
            )
        return revision

    async def _commit(self, draft: Draft) -> int:
        previous = steps.mark_of(self.position)
        if draft.change.cut is not None:
            previous = await self._store.run(snapshots.mark_before, self.id, draft.change.cut)
        elif self.position.stranded:
            raise going_back.stranded()
        draft = steps.placed(draft, previous, self.position.keyframe)
        await self._store.commit(draft.change)
        self.position, self.moved_elsewhere = _written(draft.position), False
        self._tell(self.position)
        if draft.change.remarks:
            self._nudge()
        self._on_revision(self)
        return self.position.record.revision

    def _amend(self, record: Record, only_for: int | None = None) -> None:
        self.position = _written(dataclasses.replace(self.position, record=record))
        self._tell(self.position, only_for)
        self._nudge()

    def _amend_company(self, record: Record) -> None:
        self.position = _written(dataclasses.replace(self.position, record=record))
        self._nudge()

    def _nudge(self) -> None:
        for feed in self._feeds:
            feed.nudge()

    def _tell(self, news: Position | Notice, only_for: int | None = None) -> None:
        for feed in self._feeds:
            if only_for is None or feed.seat == only_for:
                feed.put(news)


def _written(position: Position) -> Position:
    """Storing it has counted its row's version up."""
    record = position.record
    return dataclasses.replace(position, record=replace(record, version=record.version + 1))


def _as_known_to(seat: int | None, record: Record) -> Record:
    """What a state shows. The moment at which another seat changes its settings could betray its hand."""
    seats = (each if n == seat else replace(each, windows="always") for n, each in enumerate(record.seats))
    return replace(record, version=0, remarks=0, bookmarks={}, seats=tuple(seats))
