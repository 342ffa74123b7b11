"""Tables and seats in a reader's language. Nothing here reads a match."""

from tablee.engine.scenario import game_id
from tablee.games import scenarios_by_id
from tablee.kit.words import Language, Words
from tablee.server.naming import LOCALE, scenario_name
from tablee.server.records import Record
from tablee.server.schema.lobby import SeatInfo, TableSummary
from tablee.server.tables.archive import obstacle_to_opening


def summary(record: Record, language: Language) -> TableSummary:
    scenario = scenarios_by_id().get(record.scenario)
    return TableSummary(
        id=record.id,
        name=table_name(record, language),
        game=game_id(record.scenario),
        scenario=record.scenario,
        scenario_name=scenario_name(record.scenario, language, record.titles),
        pack=record.titles.pack,
        cooperative=scenario is not None and scenario.is_cooperative(record.options),
        options=record.options,
        seats=seat_infos(record, language),
        status="unreadable" if obstacle_to_opening(record) else "over" if record.outcome else "playing",
        progress=record.progress.get(language, ""),
        outcome=record.outcome,
        revision=record.revision,
        created_at=record.created_at,
        updated_at=record.updated_at,
    )


def table_name(record: Record, language: Language) -> str:
    return record.name or scenario_name(record.scenario, language, record.titles)


def seat_infos(record: Record, language: Language) -> list[SeatInfo]:
    words = Words(LOCALE, language)
    bots = sum(seat.kind == "bot" for seat in record.seats)
    infos = []
    for number, seat in enumerate(record.seats):
        key = "seat.person" if seat.kind != "bot" else "seat.only_bot" if bots == 1 else "seat.bot"
        name = seat.name or words(key, number=number + 1)
        infos.append(SeatInfo(name, seat.kind, seat.bot, number in record.waiting_for, seat.resigned))
    return infos


def table_words(record: Record, language: Language) -> Words:
    """The server's own messages, with the names of this table's seats."""
    return Words(LOCALE, language, [each.name for each in seat_infos(record, language)])
