"""Set-up sheets in a reader's language, for the printable page and the command line."""

from collections.abc import Mapping

from msgspec import Struct

from tablee.games import box_of, find_keeper
from tablee.kit.companion.showing import show_sheet
from tablee.kit.companion.sitting import Sitting
from tablee.kit.words import Language, Words
from tablee.server.choosing import titles_of
from tablee.server.companion.position import speaker
from tablee.server.companion.schema import SetupSheet
from tablee.server.naming import LOCALE, option_label, scenario_name


def new_sheet(
    scenario: str,
    players: int,
    options: Mapping[str, str] | None,
    language: Language,
    pack: Struct | None = None,
) -> SetupSheet:
    """Raises a TableeError for a bad set-up."""
    keeper = find_keeper(scenario).using(pack)
    keeper.options_for(players)
    return sheet_of(Sitting.begin(keeper, [""] * players, options, pack=pack), language)


def sheet_of(sitting: Sitting, language: Language) -> SetupSheet:
    keeper, game, say = sitting.keeper, sitting.view(None), speaker(sitting, language)
    sheet, players, words = keeper.sheet(game), len(game.names), say.words
    public = keeper.using(sitting.pack).public_options(players, game.options)
    options = {name: value for name, value in public.items() if name not in keeper.unasked}
    own, titles = Words(LOCALE, language), titles_of(sitting.pack, keeper.id)
    return SetupSheet(
        scenario=keeper.id,
        game=box_of(keeper).id,
        game_name=words("game.name"),
        name=scenario_name(keeper.id, language, titles),
        pack=titles.pack,
        players=players,
        options=options,
        settings=[
            own(
                "setting",
                option=option_label(keeper, name, words),
                value=words(keeper.value_key(name, value)),
            )
            for name, value in options.items()
        ]
        + ([own("workshop.pack", name=titles.pack)] if titles.pack else []),
        sections=show_sheet(sheet, say),
        facts=dict(sheet.facts),
    )
