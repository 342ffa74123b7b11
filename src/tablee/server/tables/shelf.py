"""The games that a table can be set for, with their scenarios and options, in a reader's language."""

from collections.abc import Container

from tablee.engine.errors import unknown
from tablee.engine.scenario import Offering, Option
from tablee.games import box_of, boxes, find_scenario, scenarios_by_id
from tablee.kit.box import Box
from tablee.kit.forms import Form
from tablee.kit.words import Language, Words
from tablee.server.problems import setting_up
from tablee.server.schema import (
    Filling,
    GameInfo,
    Labelled,
    OptionInfo,
    OptionValue,
    ScenarioInfo,
    Setting,
    Setup,
    Shelf,
)
from tablee.server.tables.listing import LOCALE, option_label, scenario_key

LEVELS = ("easy", "greedy", "search")
"""The bots that the lobby offers. A program may also seat `random`."""


def shelf(language: Language) -> Shelf:
    words = Words(LOCALE, language)
    games = [_game_info(box, box.words(language)) for box in boxes().values()]
    return Shelf(games, [Labelled(bot, words(f"bot.{bot}")) for bot in LEVELS])


def filled_form(asked: Filling, language: Language) -> Form:
    with setting_up():
        scenario = find_scenario(asked.scenario)
        forms = {name: each.form for name, each in scenario.options_for(asked.players).items() if each.form}
        if asked.option not in forms:
            raise unknown("written option", asked.option, forms)
        box, options = box_of(scenario), scenario.settle_options(asked.players, asked.options)
        return box.forms[forms[asked.option]](
            scenario.pack, options, asked.option, asked.edits, box.words(language)
        )


def _game_info(box: Box, words: Words) -> GameInfo:
    scenarios = [_scenario_info(scenario, words) for scenario in box.scenarios]
    setups = [setup for scenario in scenarios for setup in scenario.setups]
    kinds = {setup.cooperative for setup in setups}
    kinds |= {value.cooperative for setup in setups for option in setup.options for value in option.values}
    return GameInfo(
        id=box.id,
        name=words("game.name"),
        blurb=words("game.blurb"),
        provenance=words("game.provenance"),
        icon=box.icon,
        competitive=False in kinds,
        cooperative=True in kinds,
        scenarios=scenarios,
        keepers=[_scenario_info(each, words, each.unasked) for each in box.keepers],
    )


def _scenario_info(offering: Offering, words: Words, unasked: Container[str] = ()) -> ScenarioInfo:
    key = scenario_key(offering)
    setups = [_setup(offering, players, words, unasked) for players in offering.players]
    return ScenarioInfo(offering.id, words(key), words(f"{key}.blurb"), setups)


def _setup(offering: Offering, players: int, words: Words, unasked: Container[str]) -> Setup:
    # A keeper may have no scenario at the table.
    scenario = scenarios_by_id().get(offering.id)

    def cooperative(given: dict[str, str]) -> bool:
        return scenario is not None and scenario.is_cooperative(offering.settle_options(players, given))

    def value_info(name: str, option: Option, value: str) -> OptionValue:
        key = offering.value_key(name, value)
        if value in option.withheld:
            return OptionValue(value, words(key), cooperative({}), words(f"{key}.withheld"))
        return OptionValue(value, words(key), cooperative({name: value}), None)

    options = [
        OptionInfo(
            id=name,
            label=option_label(offering, name, words),
            values=[value_info(name, option, value) for value in (*option.values, *option.withheld)],
            default=option.default,
            only_with=Setting(*option.only_with) if option.only_with else None,
            written=bool(option.form),
        )
        for name, option in offering.options_for(players).items()
        if name not in unasked
    ]
    return Setup(players, cooperative({}), options)
