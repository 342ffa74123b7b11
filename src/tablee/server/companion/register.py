"""Every sitting of a server: makes them, opens them on demand and deletes them."""

import asyncio
import secrets
from datetime import UTC, datetime

from msgspec.structs import replace

from tablee.engine.saves import FORMAT
from tablee.games import box_of, find_keeper
from tablee.kit.box import Box
from tablee.kit.companion.sitting import Sitting
from tablee.packs import Library
from tablee.server.choosing import chosen, titles_of
from tablee.server.codec import checksum, encode
from tablee.server.companion import archive, files
from tablee.server.companion.desk import Desk
from tablee.server.companion.position import RECENT, Position, begin
from tablee.server.companion.printed import RealBox
from tablee.server.companion.records import SittingRecord
from tablee.server.companion.refusals import keeping_books
from tablee.server.companion.schema import NewSitting
from tablee.server.keys import Keysmith
from tablee.server.naming import tidy
from tablee.server.opened import Opened
from tablee.server.problems import setting_up
from tablee.server.store import Store, sittings


class Register:
    def __init__(self, store: Store, keysmith: Keysmith, library: Library) -> None:
        self.keysmith = keysmith
        self._store = store
        self._library = library
        self._desks = Opened(store, "sittings", self._load)
        self._boxes: dict[str, RealBox] = {}

    async def records(self, start: int, count: int) -> list[SittingRecord]:
        return await self._store.run(sittings.list_records, start, count)

    async def record(self, sitting_id: str) -> SittingRecord:
        """Works even for a sitting that cannot be opened."""
        if desk := await self._desks.current(sitting_id):
            if self._store.database.shared:
                await self.read_printed(desk.position.record.game)
            return desk.position.record
        return await self._store.run(sittings.read_record, sitting_id)

    async def open(self, sitting_id: str) -> Desk:
        return await self._desks.open(sitting_id)

    async def hear(self, sitting_id: str, version: int) -> None:
        await self._desks.hear(sitting_id, version)

    async def catch_up(self) -> None:
        """With every change made elsewhere."""
        await self._desks.catch_up()
        for game in list(self._boxes):
            await self.read_printed(game)

    async def read_printed(self, game: str) -> None:
        if box := self._boxes.get(game):
            box.agree_with(await self._store.run(sittings.read_printed, game))

    async def create(self, wanted: NewSitting) -> SittingRecord:
        scenario, pack = await chosen(self._library, wanted.scenario, wanted.pack)
        with setting_up():
            keeper = find_keeper(scenario)
        box = await self._real_box(box_of(keeper))
        with setting_up():
            sitting = Sitting.begin(
                keeper, list(map(tidy, wanted.names)), wanted.options, box.printed, pack=pack
            )
        return await self._add(sitting, wanted.name, {})

    async def import_file(self, file: bytes) -> SittingRecord:
        return await self._add(*await asyncio.to_thread(files.read_file, file), imported=True)

    async def export(self, sitting_id: str) -> str:
        return await asyncio.to_thread(files.export, *await self._store.run(sittings.read_all, sitting_id))

    async def photo(self, sitting_id: str, picture: str) -> bytes:
        return await self._store.run(sittings.read_photo, sitting_id, picture)

    async def delete(self, sitting_id: str) -> None:
        async with self._desks.door:
            if desk := self._desks.find(sitting_id):
                await desk.delete()
            else:
                await self._store.run(sittings.delete_sitting, sitting_id)

    async def _read(self, sitting_id: str) -> Position:
        stored = await self._store.run(sittings.read_sitting, sitting_id, RECENT)
        await self.read_printed(stored.record.game)
        return Position(stored.record, archive.open_sitting(stored))

    async def _load(self, sitting_id: str) -> Desk:
        position = await self._read(sitting_id)
        return Desk(position, await self._real_box(box_of(position.sitting.keeper)), self._store, self._read)

    async def _real_box(self, box: Box) -> RealBox:
        if box.id not in self._boxes:
            stored = await self._store.run(sittings.read_printed, box.id)
            self._boxes.setdefault(box.id, RealBox(box, stored))
        return self._boxes[box.id]

    async def _add(
        self, sitting: Sitting, name: str, photos: dict[str, bytes], *, imported: bool = False
    ) -> SittingRecord:
        box, pack, now = await self._real_box(box_of(sitting.keeper)), encode(sitting.pack), datetime.now(UTC)
        record = SittingRecord(
            id=secrets.token_hex(8),
            name=tidy(name),
            scenario=sitting.keeper.id,
            locks=self.keysmith.new_locks(False for _ in sitting.game.seats),
            format=FORMAT,
            pack=checksum(pack),
            chance=sitting.key,
            created_at=now,
            updated_at=now,
            titles=titles_of(sitting.pack, sitting.keeper.id),
            imported=imported,
        )
        with keeping_books(record, "its opening"):
            draft = await asyncio.to_thread(begin, record, sitting, box.printed)
        await self._store.run(sittings.add_sitting, replace(draft.writing, photos=photos), pack)
        box.learn(draft.writing.printed)
        box.announce()
        return draft.position.record
