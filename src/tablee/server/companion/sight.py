"""The one filter between a sitting and the wire. A tap's replies, and past notebooks, never pass it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.kit.companion.entries import Entry
from tablee.kit.companion.screen import ShownEntry
from tablee.kit.companion.showing import show_entry, show_page
from tablee.kit.companion.texts import Speaker
from tablee.kit.words import Language, Words
from tablee.server.companion.archive import obstacle_to_opening
from tablee.server.companion.position import Position, speaker
from tablee.server.companion.records import SittingRecord
from tablee.server.companion.schema import Entries, SittingState, SittingSummary
from tablee.server.naming import LOCALE, scenario_name


@dataclass(frozen=True)
class Reader:
    seat: int | None
    is_host: bool
    language: Language

    def speaker(self, position: Position) -> Speaker:
        return speaker(position.sitting, self.language)

    def entries(self, position: Position, entries: Sequence[Entry]) -> list[ShownEntry]:
        say = self.speaker(position)
        return [show_entry(entry, say, self.seat) for entry in entries]

    def state(self, position: Position) -> SittingState:
        record, sitting = position.record, position.sitting
        name = scenario_name(record.scenario, self.language, record.titles)
        return SittingState(
            id=record.id,
            name=record.name or name,
            game=record.game,
            scenario=record.scenario,
            scenario_name=name,
            pack=record.titles.pack,
            revision=record.revision,
            undone_at=record.undone_at,
            seat=self.seat,
            is_host=self.is_host,
            phones=record.phones,
            screen=show_page(position.page(self.seat), self.speaker(position)),
            log=Entries(record.log_length - len(sitting.entries), self.entries(position, sitting.entries)),
        )


def summary(record: SittingRecord, language: Language) -> SittingSummary:
    words, name = Words(LOCALE, language), scenario_name(record.scenario, language, record.titles)
    return SittingSummary(
        id=record.id,
        name=record.name or name,
        game=record.game,
        scenario=record.scenario,
        scenario_name=name,
        pack=record.titles.pack,
        names=[each or words("seat.person", number=n) for n, each in enumerate(record.names, 1)],
        progress=record.progress.get(language, ""),
        unreadable=obstacle_to_opening(record) is not None,
        revision=record.revision,
        created_at=record.created_at,
        updated_at=record.updated_at,
    )
