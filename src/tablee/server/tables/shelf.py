"""The games that a table can be set for, with their scenarios and options, in a reader's language."""

from collections.abc import Container, Sequence

from tablee.engine.errors import unknown
from tablee.engine.scenario import Offering, Option, short_id
from tablee.games import box_of, boxes, find_scenario, scenarios_by_id
from tablee.kit.box import Box
from tablee.kit.companion import Keeper
from tablee.kit.content import BasePack
from tablee.kit.forms import Form
from tablee.kit.words import Language, Words
from tablee.packs import Edition, Listing
from tablee.server.naming import LOCALE, option_label
from tablee.server.problems import setting_up
from tablee.server.schema.basics import Labelled
from tablee.server.schema.lobby import Filling
from tablee.server.schema.shelf import GameInfo, OptionInfo, OptionValue, ScenarioInfo, Setting, Setup, Shelf
from tablee.server.workshop.drafts import pack_id

LEVELS = ("easy", "greedy", "search")
"""The bots that the lobby offers. A program may also seat `random`."""


def shelf(language: Language, packs: Sequence[Listing] = ()) -> Shelf:
    words = Words(LOCALE, language)
    games = [game_info(box, language, packs) for box in boxes().values()]
    return Shelf(games, [Labelled(bot, words(f"bot.{bot}")) for bot in LEVELS])


def filled_form(asked: Filling, scenario_id: str, pack: BasePack | None, language: Language) -> Form:
    with setting_up():
        scenario = find_scenario(scenario_id).using(pack)
        forms = {name: each.form for name, each in scenario.options_for(asked.players).items() if each.form}
        if asked.option not in forms:
            raise unknown("written option", asked.option, forms)
        box, options = box_of(scenario), scenario.settle_options(asked.players, asked.options)
        return box.forms[forms[asked.option]](
            scenario.pack, options, asked.option, asked.edits, box.words(language, pack=pack)
        )


def game_info(
    box: Box, language: Language, packs: Sequence[Listing], edition: Edition | None = None
) -> GameInfo:
    words, scenarios = box.words(language), _offered(box, box.scenarios, edition, language)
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
        keepers=_offered(box, box.keepers, edition, language),
        takes_packs=bool(box.contents.own_tables),
        packs=[
            Labelled(pack_id(box.id, each.name), each.name)
            for each in packs
            if each.game == box.id and not each.fault
        ],
        lesson_minutes=box.lesson.minutes if box.lesson else None,
    )


def _offered(
    box: Box, offerings: Sequence[Offering], edition: Edition | None, language: Language
) -> list[ScenarioInfo]:
    """The game's own, then those that the pack has made from them."""
    own = {each.id: each for each in offerings}
    infos = []
    for id in (*own, *(edition.made_scenarios if edition else ())):
        base, pack = edition.resolve(id) if edition else (id, None)
        if base in own:
            infos.append(
                _scenario_info(box, id, own[base].using(pack), box.words(language, pack=pack), edition)
            )
    return infos


def _scenario_info(
    box: Box, id: str, offering: Offering, words: Words, edition: Edition | None
) -> ScenarioInfo:
    key, is_made = offering.name_key, id != offering.id
    unasked = offering.unasked if isinstance(offering, Keeper) else ()
    has_page = id in scenarios_by_id() and bool(box.contents.page(offering.pack, short_id(id)))
    return ScenarioInfo(
        id=id,
        name=words(key),
        blurb=words(f"{key}.blurb"),
        setups=[_setup(offering, players, words, unasked) for players in offering.players],
        pack=edition.name if edition else "",
        made=is_made,
        adaptable=has_page,
    )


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
