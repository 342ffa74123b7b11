"""An open table. Its changes happen one at a time, and each is stored before anyone learns of it."""

import dataclasses
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from tablee.server.copies import Copy, retried
from tablee.server.problems import no_such_table
from tablee.server.records import Record, Remark
from tablee.server.schema.live import Notice
from tablee.server.store import Store, queries, snapshots
from tablee.server.tables import going_back, history, steps
from tablee.server.tables.feed import Feed
from tablee.server.tables.position import Draft, Position
from tablee.server.tables.presence import Presence

P = ParamSpec("P")
R = TypeVar("R")


class Table(Copy):
    """Only the functions of `acts/` change it."""

    def __init__(
        self,
        position: Position,
        store: Store,
        read: Callable[[str], Awaitable[Position]],
        wake_bots: Callable[["Table"], None],
        on_visit: Callable[[], None],
    ) -> None:
        super().__init__(position.record.id)
        self.position = position
        self.moved_elsewhere = False
        """Whether another worker made the last revision, and so drives the bots."""
        self.store = store
        self._read = read
        self._wake_bots = wake_bots
        self._on_visit = on_visit
        self._feeds: list[Feed] = []
        self.presence = Presence(self._nudge)

    @property
    def version(self) -> int:
        return self.position.record.version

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

    async def open_step(self, step: int) -> history.Step:
        return await history.open_step(self.store, self.position, step)

    async def commit(self, draft: Draft) -> int:
        """Store a new revision, and give its number."""
        previous = steps.mark_of(self.position)
        if draft.change.cut is not None:
            previous = await self.store.run(snapshots.mark_before, self.id, draft.change.cut)
        elif self.position.stranded:
            raise going_back.stranded()
        draft = steps.placed(draft, previous, self.position.keyframe)
        await self.store.commit(draft.change)
        self.position, self.moved_elsewhere = _written(draft.position), False
        self._tell(self.position)
        if draft.change.remarks:
            self._nudge()
        self._wake_bots(self)
        return self.position.record.revision

    async def amend(self, record: Record, *remarks: Remark) -> None:
        """Store a change that makes no revision. Only those whose state it alters get a new one."""
        await self.store.run(queries.update_record, record, remarks)
        self.adopt(record)

    def adopt(self, record: Record) -> None:
        """Take a record that has just been stored."""
        were_due = self.position.bots_due
        self._become(_written(dataclasses.replace(self.position, record=record)))
        if not were_due:
            self._wake_bots(self)

    async def delete(self) -> None:
        await self.store.run(queries.delete_table, self.id)
        self._vanish()

    async def _read_again(self) -> None:
        position = await self._read(self.id)
        self.moved_elsewhere |= position.record.revision != self.position.record.revision
        self._become(position)

    def _become(self, position: Position) -> None:
        old, new = self.position.record, position.record
        self.position = position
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

    def _nudge(self) -> None:
        for feed in self._feeds:
            feed.nudge()

    def _tell(self, news: Position | Notice) -> None:
        for feed in self._feeds:
            feed.put(news)


def changing(
    act: Callable[Concatenate[Table, Position, P], Awaitable[R]],
) -> Callable[Concatenate[Table, P], Awaitable[R]]:
    """Gives an act the table's present position, which nothing else changes until the act is done.

    It begins again if another worker's change was stored first, so it must do nothing before its write.
    """

    @retried
    async def in_turn(table: Table, /, *args: P.args, **kw: P.kwargs) -> R:
        async with table.turn():
            if table.deleted:
                raise no_such_table()
            return await act(table, table.position, *args, **kw)

    return in_turn


def _written(position: Position) -> Position:
    """Storing it has counted its row's version up."""
    record = position.record
    return dataclasses.replace(position, record=replace(record, version=record.version + 1))


def _as_known_to(seat: int | None, record: Record) -> Record:
    """What a state shows. The moment at which another seat changes its settings could betray its hand."""
    seats = (each if n == seat else replace(each, windows="always") for n, each in enumerate(record.seats))
    return replace(record, version=0, remarks=0, bookmarks={}, seats=tuple(seats))
