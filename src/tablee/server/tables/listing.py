"""Games, tables and seats in a reader's language. Nothing here reads a match."""

from pathlib import Path

from tablee.bots import BOTS
from tablee.engine.scenario import Option, Scenario
from tablee.games import box_of, boxes, scenarios_by_id
from tablee.kit.box import Box
from tablee.kit.words import Language, Words
from tablee.server.records import Record
from tablee.server.schema import (
    GameInfo,
    Labelled,
    OptionInfo,
    ScenarioInfo,
    SeatInfo,
    Setup,
    Shelf,
    TableSummary,
)
from tablee.server.tables.archive import obstacle_to_opening

LOCALE = Path(__file__).parent.parent / "locale"


def shelf(language: Language) -> Shelf:
    words = Words(LOCALE, language)
    games = [_game_info(box, box.words(language)) for box in boxes().values()]
    return Shelf(games, [Labelled(bot, words(f"bot.{bot}")) for bot in BOTS])


def summary(record: Record, language: Language) -> TableSummary:
    scenario = scenarios_by_id().get(record.scenario)
    return TableSummary(
        id=record.id,
        name=table_name(record, language),
        game=record.scenario.partition("/")[0],
        scenario=record.scenario,
        scenario_name=_scenario_name(record, language),
        cooperative=scenario is not None and scenario.ruleset.cooperative,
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
    return record.name or _scenario_name(record, language)


def seat_infos(record: Record, language: Language) -> list[SeatInfo]:
    words = Words(LOCALE, language)
    bots = sum(seat.bot is not None for seat in record.seats)
    infos = []
    for number, seat in enumerate(record.seats):
        key = "seat.person" if seat.bot is None else "seat.only_bot" if bots == 1 else "seat.bot"
        name = seat.name or words(key, number=number + 1)
        infos.append(SeatInfo(name, seat.kind, seat.bot, waited_for=number in record.waiting_for))
    return infos


def _scenario_name(record: Record, language: Language) -> str:
    scenario = scenarios_by_id().get(record.scenario)
    return box_of(scenario).words(language)(_scenario_key(scenario)) if scenario else record.scenario


def _scenario_key(scenario: Scenario) -> str:
    return f"scenario.{scenario.id.partition('/')[2]}"


def _game_info(box: Box, words: Words) -> GameInfo:
    return GameInfo(
        id=box.id,
        name=words("game.name"),
        blurb=words("game.blurb"),
        provenance=words("game.provenance"),
        icon=box.icon,
        cooperative=all(scenario.ruleset.cooperative for scenario in box.scenarios),
        scenarios=[_scenario_info(scenario, words) for scenario in box.scenarios],
    )


def _scenario_info(scenario: Scenario, words: Words) -> ScenarioInfo:
    setups = [
        Setup(count, [_option_info(*option, words) for option in scenario.options_for(count).items()])
        for count in scenario.players
    ]
    key = _scenario_key(scenario)
    return ScenarioInfo(scenario.id, words(key), words(f"{key}.blurb"), setups)


def _option_info(name: str, option: Option, words: Words) -> OptionInfo:
    values = [Labelled(value, words(f"option.{name}.{value}")) for value in option.values]
    return OptionInfo(name, words(f"option.{name}"), values, option.default)
