"""A sitting at one revision, and the revisions that can follow. Nothing here touches the store."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from tablee.games import box_of
from tablee.kit.companion.entries import Entry, Tap
from tablee.kit.companion.keeper import Printed
from tablee.kit.companion.pages import LaidPage
from tablee.kit.companion.showing import show_entry
from tablee.kit.companion.sitting import Sitting
from tablee.kit.companion.texts import Speaker
from tablee.kit.words import LANGUAGES, Language
from tablee.server.codec import encode
from tablee.server.companion.records import SittingRecord, Writing

RECENT = 30


@dataclass(frozen=True)
class Position:
    """Its sitting has only the last entries, so that nothing costs more as the log grows."""

    record: SittingRecord
    sitting: Sitting
    pages: dict[int | None, LaidPage] = dataclasses.field(default_factory=dict, compare=False)
    """Those laid out so far, by seat. The lobby's status and all phones of a seat share one."""

    def page(self, seat: int | None) -> LaidPage:
        if seat not in self.pages:
            self.pages[seat] = self.sitting.page(seat)
        return self.pages[seat]

    def knowing(self, printed: Mapping[str, Printed]) -> "Position":
        return Position(self.record, dataclasses.replace(self.sitting, printed=printed))


@dataclass(frozen=True)
class Draft:
    """A position that is yet to be stored, and what to store."""

    position: Position
    writing: Writing


def speaker(sitting: Sitting, language: Language) -> Speaker:
    box = box_of(sitting.keeper)
    return Speaker(box.folder, language, sitting.game.names, box.contents.messages(sitting.pack, language))


def begin(record: SittingRecord, sitting: Sitting, known: Mapping[str, Printed]) -> Draft:
    """What the server knows of the box prevails over what the sitting brings."""
    sitting = dataclasses.replace(sitting, printed={**sitting.printed, **known})
    return _draft(replace(record, log_length=len(sitting.entries)), sitting, sitting.entries, known)


def enter(before: Position, tap: Tap, seat: int | None) -> Draft:
    record = before.record
    after = before.sitting.enter(tap, seat, record.phones)
    record = replace(record, revision=record.revision + 1, log_length=record.log_length + 1)
    return _draft(record, after, after.entries[-1:], before.sitting.printed)


def undo(before: Position, last_entries: Sequence[Entry], place: int) -> Draft:
    """The place is among the last entries, which hold the recent ones at least."""
    after = dataclasses.replace(before.sitting, entries=tuple(last_entries)).undo(place)
    revision = before.record.revision + 1
    record = replace(before.record, revision=revision, undone_at=revision)
    return _draft(record, after, after.entries[place:], before.sitting.printed)


def _draft(
    record: SittingRecord, sitting: Sitting, written: Sequence[Entry], known: Mapping[str, Printed]
) -> Draft:
    """What could not be read back, or put into words, raises here rather than for good."""
    notebook = encode(sitting.game)
    game = msgspec.json.decode(notebook, type=sitting.keeper.notebook)
    printed = dict(sorted(sitting.printed.items()))
    sitting = dataclasses.replace(sitting, game=game, printed=printed, entries=sitting.entries[-RECENT:])
    speakers = {language: speaker(sitting, language) for language in LANGUAGES}
    for say in speakers.values():
        for entry in written:
            for seat in (None, *game.seats):
                show_entry(entry, say, seat)
    shared = sitting.page(None)
    record = replace(
        record,
        names=tuple(game.names),
        progress={language: say(shared.page.status) for language, say in speakers.items()},
        updated_at=datetime.now(UTC),
    )
    changed = [id for id in {**known, **printed} if printed.get(id) != known.get(id)]
    learnt = {id: encode(printed[id]) if id in printed else None for id in changed}
    entries = {entry.tap.id: encode(entry) for entry in written}
    return Draft(Position(record, sitting, {None: shared}), Writing(record, notebook, entries, learnt))
