"""Every table of a server: makes them, opens them on demand and deletes them."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from datetime import UTC, datetime

from tablee.engine.errors import unknown
from tablee.engine.events import Event
from tablee.engine.match import Match
from tablee.engine.saves import FORMAT
from tablee.games import boxes, find_scenario
from tablee.kit.lesson import Place
from tablee.packs import Library
from tablee.server.choosing import chosen, titles_of
from tablee.server.codec import checksum, decode_events, encode
from tablee.server.keys import Keysmith, Locks
from tablee.server.naming import tidy
from tablee.server.opened import Opened
from tablee.server.problems import RefusedError, setting_up
from tablee.server.records import Record
from tablee.server.schema.history import Complaint, ReportSummary
from tablee.server.schema.lobby import NewTable
from tablee.server.store import Store, queries, reports, steps
from tablee.server.tables import archive, guiding, history, reporting
from tablee.server.tables.acts import arranging
from tablee.server.tables.archive import Label
from tablee.server.tables.position import Draft, Position, begin
from tablee.server.tables.roll_call import RollCall
from tablee.server.tables.seating import for_a_rematch, seat_players
from tablee.server.tables.table import Table

logger = logging.getLogger(__name__)


class Lobby:
    def __init__(
        self, store: Store, keysmith: Keysmith, library: Library, wake_bots: Callable[[Table], None]
    ) -> None:
        self.keysmith = keysmith
        self._store = store
        self._library = library
        self._wake_bots = wake_bots
        self._tables = Opened(store, "tables", self._load)
        self.roll_call = RollCall(store, self._tables.by_id)
        self._due: dict[str, int] = {}
        self._taken_up: dict[str, int] = {}

    async def records(self, start: int, count: int) -> list[Record]:
        return await self._store.run(queries.list_records, start, count)

    async def record(self, table_id: str) -> Record:
        """Works even for a table that cannot be opened."""
        if table := await self._tables.current(table_id):
            return table.position.record
        return await self._store.run(queries.read_record, table_id)

    async def open(self, table_id: str) -> Table:
        return await self._tables.open(table_id)

    async def resume_bots(self) -> None:
        for table_id in await self._store.run(queries.list_bots_due):
            await self._take_up(table_id)

    async def hear(self, table_id: str, version: int) -> None:
        await self._tables.hear(table_id, version)

    async def catch_up(self) -> None:
        """With every change made elsewhere. It also takes up the bots that nobody seems to drive."""
        await self._tables.catch_up()
        if not self._store.database.shared:
            await self.resume_bots()
            return
        due = await self._store.run(queries.list_bots_due)
        stalled = dict(due.items() & self._due.items())
        for table_id, _ in stalled.items() - self._taken_up.items():
            await self._take_up(table_id)
        self._due, self._taken_up = due, stalled

    async def create(self, wanted: NewTable) -> Record:
        scenario, pack = await chosen(self._library, wanted.scenario, wanted.pack)
        with setting_up():
            seats = seat_players(wanted.seats, wanted.seat_names, wanted.by_link)
            match = Match.begin(find_scenario(scenario), len(seats), None, wanted.options, pack)
        return await self._add(match, Label(tidy(wanted.name), seats))

    async def create_lesson(self, game: str) -> Record:
        lessons = {id: box.lesson for id, box in boxes().items() if box.lesson}
        with setting_up():
            if game not in lessons:
                raise unknown("game with a lesson", game, lessons)
            lesson = lessons[game]
            match, place = lesson.begin(find_scenario(lesson.scenario))
        return await self._add(match, Label("", guiding.seats_for(lesson)), lesson=place)

    async def import_file(self, file: bytes) -> Record:
        return await self._add(*await asyncio.to_thread(archive.read_file, file), imported=True)

    async def export(self, table_id: str) -> str:
        stored = await self._store.run(queries.read_table, table_id, whole_log=True)
        return await asyncio.to_thread(archive.export, stored)

    async def report(self, table_id: str, seat: int | None, complaint: Complaint) -> tuple[str, str]:
        """Keeps the true game. Gives the report's id, and the reporter's own file."""
        table = await self.open(table_id)
        stored = await self._store.run(queries.read_table, table_id, whole_log=True)
        summary, true, own = await asyncio.to_thread(reporting.write, stored, table.position, seat, complaint)
        await self._store.run(reports.add_report, summary, true)
        logger.info("A problem was reported at table %s, as report %s.", table_id, summary.id)
        return summary.id, own

    async def reports(self) -> list[ReportSummary]:
        return await self._store.run(reports.list_reports)

    async def reported_game(self, report_id: str) -> str:
        return await self._store.run(reports.read_report, report_id)

    async def find_step(
        self, record: Record, reader: int | None, line: int | None, revision: int | None, mover: int | None
    ) -> int:
        """By a line of the reader's log, by a revision or by a seat's last move. Or else the last step."""
        if line is not None:
            # A secret line may be later than the last step.
            return min(await self._store.run(steps.step_of_line, record.id, reader, line), record.step)
        if revision is not None:
            return await self._store.run(steps.step_at_revision, record.id, revision)
        if mover is not None:
            return await self._store.run(steps.step_before_move, record.id, mover)
        return record.step

    async def earlier_lines(self, table_id: str, seat: int | None, start: int, count: int) -> list[Event]:
        return decode_events(await self._store.run(queries.read_lines, table_id, seat, start, count))

    async def rematch(self, table_id: str) -> str:
        def deal(old: Record) -> tuple[Draft, str]:
            played = table.position.match
            match = Match.begin(played.scenario, len(old.seats), None, old.options, played.game.pack)
            return _opening(match, Label(old.name, for_a_rematch(old.seats)), old.locks)

        table = await self.open(table_id)
        return (await self.open(await arranging.rematch(table, deal))).id

    async def relink(self, table_id: str, change: Callable[[Position], Draft]) -> Record:
        """Changes a key, at the table and at the games before and after it, which the same keys open."""
        first = table = await self.open(table_id)
        await arranging.reseat(table, change)
        for earlier, version in (await self._store.run(queries.relock_earlier_games, table_id)).items():
            await self.hear(earlier, version)
        while table.position.record.rematch:
            table = await self.open(table.position.record.rematch)
            await arranging.reseat(table, change)
        return first.position.record

    async def delete(self, table_id: str) -> None:
        async with self._tables.door:
            if table := self._tables.find(table_id):
                await arranging.delete(table)
            else:
                await self._store.run(queries.delete_table, table_id)
            tables = self._tables.by_id.values()
            for earlier in [each for each in tables if each.position.record.rematch == table_id]:
                await earlier.catch_up()

    async def _take_up(self, table_id: str) -> None:
        try:
            table = await self.open(table_id)
            # A bot that is still thinking would leave the table to whoever changed it.
            table.moved_elsewhere = False
            self._wake_bots(table)
        except RefusedError as error:
            if error.problem.code == "not_stored":
                raise
            logger.warning("The bots of table %s cannot go on. %s", table_id, error)

    async def _read(self, table_id: str) -> Position:
        stored = await self._store.run(queries.read_table, table_id)
        return guiding.checked(await history.open_present(self._store, stored))

    async def _load(self, table_id: str) -> Table:
        position = await self._read(table_id)
        table = Table(position, self._store, self._read, self._wake_bots, self.roll_call.call)
        self._wake_bots(table)
        return table

    async def _add(
        self, match: Match, label: Label, *, imported: bool = False, lesson: Place | None = None
    ) -> Record:
        locks = self.keysmith.new_locks(seat.kind != "bot" for seat in label.seats)
        opening, pack = _opening(match, label, locks, imported=imported, lesson=lesson)
        await self._store.run(queries.add_table, opening.change, pack)
        # Read back like any other table: if it could not survive a restart, that shows now.
        return (await self.open(opening.position.record.id)).position.record


def _opening(
    match: Match, label: Label, locks: Locks, *, imported: bool = False, lesson: Place | None = None
) -> tuple[Draft, str]:
    """A new table's first revision, and its pack."""
    pack, now = encode(match.game.pack), datetime.now(UTC)
    record = Record(
        id=secrets.token_hex(8),
        name=label.name,
        scenario=match.scenario.id,
        options=dict(match.options),
        seats=label.seats,
        locks=locks,
        format=FORMAT,
        pack=checksum(pack),
        created_at=now,
        updated_at=now,
        titles=titles_of(match.game.pack, match.scenario.id),
        imported=imported,
        lesson=lesson,
    )
    return begin(record, match), pack
