"""The set-up sheet of any scenario, from the booklet's figures in `Pack.setups` (S-15, S-31)."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.companion.tiles import tile_counts, tiles_section, uncertain_facts
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.rules.general.purification import PURIFICATION_PLACES
from tablee.games.euthia.rules.health import POTION
from tablee.games.euthia.vocabulary import amount, effects
from tablee.kit.companion import Remark, Section, Sheet, text

PILES = {
    "compass": ("S-9", "sign", "compass"),
    "cemetery": ("S-1", "sign", "cemetery"),
    "void": ("S-8", "site", "void"),
    "acid": ("S-22", "sign", "acid"),
    "sites": ("S-17", "sign", "site_token"),
    "minions": ("S-13", "enemy", "floating_skull"),
}
"""The components that several scenarios set out alike: a rule, and where their icon is listed."""


def piles(*names: str) -> list[Remark]:
    return [Remark(text(f"keep.setup.{name}"), PILES[name][0], icon=icon(*PILES[name][1:])) for name in names]


def sheet_of(game: Ledger) -> Sheet:
    return Sheet(
        [game_section(game), tiles_section(game), table_section(game), heroes_section(game)], facts(game)
    )


def game_section(game: Ledger) -> Section:
    rule = game.scenario.rules(game).rule
    mode = "solo" if game.is_solo else "fellowship" if game.is_fellowship else "competitive"
    steps = [
        Remark(game.scenario.goal(game), rule, icon=icon("sign", "goal")),
        Remark(text(f"keep.setup.base.{mode}"), "E-1", icon=icon("sign", "game")),
    ]
    if game.scenario.is_timed:
        steps.insert(1, Remark(text("keep.setup.minutes", n=game.setup.minutes), rule))
    return Section(text("keep.setup.game"), steps)


def table_section(game: Ledger) -> Section:
    setup, steps = game.setup, list(game.scenario.components(game))
    if setup.purification:
        purification = text("keep.setup.purification", n=PURIFICATION_PLACES)
        steps.append(Remark(purification, "S-5", icon=icon("sign", "purification")))
    if setup.elites:
        elites = text("keep.setup.elites", levels=setup.elites, n=len(setup.elites))
        steps.append(Remark(elites, "E-71", icon=icon("sign", "bounty")))
    return Section(text("keep.setup.table"), steps)


def heroes_section(game: Ledger) -> Section:
    setup, rule = game.setup, game.scenario.rules(game).rule
    steps = [Remark(text("keep.setup.start"), "E-2", icon=icon("sign", "move"))]
    if setup.goods:
        steps.append(
            Remark(
                lambda words: words("keep.setup.goods", goods=effects_text(game.pack, words, setup.goods)),
                rule,
                icon=icon("sign", "loot"),
            )
        )
    if amount(setup.goods, "rep"):
        steps.append(Remark(text("keep.setup.veiled"), rule, icon=icon("do", "unveil")))
    if setup.relic:
        steps.append(
            Remark(
                text("keep.setup.relic", relic=setup.relic), "S-31", icon=icon("item", setup.relic, game.pack)
            )
        )
    return Section(text("keep.setup.heroes"), steps)


def facts(game: Ledger) -> dict[str, object]:
    setup = game.setup
    return {
        "rounds": game.last_round,
        "start": starting_goods(game),
        "start_tile": game.scenario.start_tile(game),
        "fixed_tiles": "either" if game.scenario.either_fixed_set else setup.fixed_set,
        "tiles": tile_counts(game),
        "corruption_tiles": setup.corruption,
        "encounters": setup.encounters,
        "elites": setup.elites,
        "purification": setup.purification,
        "success_bonus": setup.bonus,
        "uncertain": uncertain_facts(game),
        **game.scenario.own_facts(game),
    }


def starting_goods(game: Ledger) -> dict[str, object]:
    """What the scenario gives each hero."""
    goods, relic = game.setup.goods, game.setup.relic
    items = {
        {"potion": POTION, "essence": f"{name}_essence"}.get(verb, name): n
        for verb, name, n in effects(goods)
        if verb in ("potion", "essence", "gem")
    }
    return {
        "gold": amount(goods, "gold"),
        "reputation": amount(goods, "rep"),
        "items": items | ({relic: 1} if relic else {}),
        "tokens": {name: n for verb, name, n in effects(goods) if verb == "token"},
    }
