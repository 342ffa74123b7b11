"""An open sitting. Its changes happen one at a time, and each is stored before anyone learns of it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from msgspec.structs import replace

from tablee.kit.companion.entries import Entry, Tap
from tablee.kit.companion.questions import UnansweredError
from tablee.kit.companion.showing import show_question
from tablee.kit.companion.sitting import NeededLaterError
from tablee.server.codec import checksum
from tablee.server.companion import position as positions
from tablee.server.companion.archive import decode_entries
from tablee.server.companion.position import RECENT, Draft, Position
from tablee.server.companion.printed import RealBox
from tablee.server.companion.records import SittingRecord
from tablee.server.companion.refusals import keeping_books, needed_later
from tablee.server.companion.schema import Asked, Entered, Entries, SittingState
from tablee.server.companion.sight import Reader
from tablee.server.copies import Copy, retried
from tablee.server.keys import Lock
from tablee.server.problems import RefusedError, no_such_sitting
from tablee.server.store import Store, sittings


class Desk(Copy):
    def __init__(
        self, position: Position, box: RealBox, store: Store, read: Callable[[str], Awaitable[Position]]
    ) -> None:
        super().__init__(position.record.id)
        self._position, self._box, self._store, self._read_position = position, box, store, read

    @property
    def version(self) -> int:
        return self._position.record.version

    @property
    def position(self) -> Position:
        """With what any sitting has learnt of the box."""
        if self.deleted:
            raise no_such_sitting()
        if self._position.sitting.printed != self._box.printed:
            self._position = self._position.knowing(self._box.printed)
        return self._position

    async def positions(self) -> AsyncIterator[Position]:
        """The present one, then the latest whenever it has changed."""
        last = None
        while True:
            if self.position is last:
                await self._box.news.wait()
            else:
                yield (last := self.position)

    def state(self, reader: Reader) -> SittingState:
        with keeping_books(self._position.record, "its page"):
            return reader.state(self.position)

    async def entries(self, reader: Reader, before: int) -> Entries:
        end = min(before, self.position.record.log_length)
        start = max(0, end - RECENT)
        return Entries(start, reader.entries(self.position, await self._read(start, end)))

    @retried
    async def tap(self, reader: Reader, tap: Tap, photo: bytes | None = None) -> Asked | Entered:
        async with self.turn():
            place = await self._store.run(sittings.find_entry, self._position.record, tap.id)
            if place is not None:
                return await self._recall(reader, tap, place)
            before = self.position
            with keeping_books(self._position.record, tap.target):
                try:
                    draft = positions.enter(before, tap, reader.seat)
                except UnansweredError as asked:
                    return Asked(show_question(asked.question, reader.speaker(before)))
                state = reader.state(draft.position)
            pictures = set(draft.position.sitting.game.photos.values())
            if photo is None and tap.to in pictures - set(before.sitting.game.photos.values()):
                raise RefusedError("illegal_choice", "A tap cannot name a photo. Send the picture itself.")
            await self._commit(draft, {checksum(photo): photo} if photo else {})
            return Entered(state.log.entries[-1], state)

    @retried
    async def undo(self, reader: Reader, tap_id: str) -> SittingState:
        async with self.turn():
            place = await self._store.run(sittings.find_entry, self._position.record, tap_id)
            length = self.position.record.log_length
            if place is None:
                raise RefusedError("not_found", "This sitting has no such entry. Read its log again.")
            start = max(0, min(place, length - RECENT))
            entries, before = await self._read(start, length), self.position
            if entries[place - start].undone:
                return self.state(reader)
            with keeping_books(self._position.record, f"undoing entry {place}"):
                try:
                    # All later entries are entered again, which takes a while if they are many.
                    draft = await asyncio.to_thread(positions.undo, before, entries, place - start)
                except NeededLaterError as error:
                    raise needed_later(error, reader.entries(before, [error.later])[0]) from None
                state = reader.state(draft.position)
            await self._commit(draft, {})
            return state

    @retried
    async def set_phone(self, seat: int, lock: Lock | None) -> None:
        """Claims a free seat or, with no lock, frees one."""
        async with self.turn():
            record = self.position.record
            seats = list(record.locks.seats)
            if not 0 <= seat < len(seats):
                raise RefusedError("not_found", f"There is no seat {seat}. Use 0 to {len(seats) - 1}.")
            if lock and seats[seat]:
                raise RefusedError(
                    "seat_taken", "That player already has a phone. It, or the host, can release the seat."
                )
            seats[seat] = lock
            await self._amend(replace(record, locks=replace(record.locks, seats=tuple(seats))))

    @retried
    async def rename(self, name: str) -> None:
        async with self.turn():
            await self._amend(replace(self.position.record, name=name))

    @retried
    async def delete(self) -> None:
        async with self.turn():
            await self._store.run(sittings.delete_sitting, self.id)
            self._vanish()

    async def _read_again(self) -> None:
        self._position = await self._read_position(self.id)
        self._box.announce()

    def _vanish(self) -> None:
        self.deleted = True
        self._box.announce()

    async def _recall(self, reader: Reader, tap: Tap, place: int) -> Entered:
        (entry,) = await self._read(place, place + 1)
        if entry.tap.target != tap.target:
            raise RefusedError("already_answered", "Another tap had that id. Give each tap its own.")
        return Entered(reader.entries(self.position, [entry])[0], self.state(reader))

    async def _read(self, start: int, end: int) -> tuple[Entry, ...]:
        texts = await self._store.run(sittings.read_entries, self.id, start, end)
        with keeping_books(self._position.record, "its log"):
            return decode_entries(texts)

    async def _commit(self, draft: Draft, photos: dict[str, bytes]) -> None:
        await self._store.run(sittings.write, replace(draft.writing, photos=photos))
        self._position = _written(draft.position.record, draft.position)
        self._box.learn(draft.writing.printed)
        self._box.announce()

    async def _amend(self, record: SittingRecord) -> None:
        record = replace(record, revision=record.revision + 1)
        await self._store.run(sittings.update_record, record)
        self._position = _written(record, self._position)
        self._box.announce()


def _written(record: SittingRecord, position: Position) -> Position:
    """Storing it has counted its row's version up."""
    return Position(replace(record, version=record.version + 1), position.sitting, position.pages)
