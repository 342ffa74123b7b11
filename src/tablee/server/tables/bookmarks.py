"""How far each seat has looked. People who share a screen look together."""

from datetime import UTC, datetime

from msgspec.structs import replace

from tablee.engine.events import Journal
from tablee.server.records import Bookmark, Record
from tablee.server.schema.company import Seen
from tablee.server.tables.logbook import lines_before


def caught_up(record: Record, journal: Journal, seat: int) -> Record:
    """A seat's own move says as much, in the row that it writes anyway."""
    marks, now = dict(record.bookmarks), datetime.now(UTC)
    for reader in record.beside(seat):
        lines = lines_before(journal, journal.length, reader)
        marks[reader] = Bookmark(now, record.revision, lines, record.bookmark(reader).chat)
    return replace(record, bookmarks=marks)


def after_undo(record: Record, journal: Journal, kept: int) -> Record:
    """Whatever replaces the lines that are gone is news to everyone."""
    marks = {
        seat: replace(mark, lines=min(mark.lines, lines_before(journal, kept, seat)))
        for seat, mark in record.bookmarks.items()
    }
    return replace(record, bookmarks=marks)


def after_looking(record: Record, journal: Journal, seat: int, seen: Seen) -> Record:
    """A bookmark only goes forward, so that a forgotten tab cannot bring old news back."""
    record = _with_log_read(record, journal, seat, seen)
    read = min(seen.chat, record.remarks)
    behind = [reader for reader in record.beside(seat) if record.bookmark(reader).chat < read]
    marks = {reader: replace(record.bookmark(reader), chat=read) for reader in behind}
    return replace(record, bookmarks=record.bookmarks | marks)


def _with_log_read(record: Record, journal: Journal, seat: int, seen: Seen) -> Record:
    mark, length = record.bookmark(seat), lines_before(journal, journal.length, seat)
    # A log that was read before an undo may have held other lines.
    holds = record.undone_at <= seen.revision <= record.revision
    if not holds or (mark.at and min(seen.lines, length) <= mark.lines):
        return record
    if seen.lines >= length:
        return caught_up(record, journal, seat)
    mark = Bookmark(datetime.now(UTC), seen.revision, seen.lines, mark.chat)
    return replace(record, bookmarks=record.bookmarks | {seat: mark})
