"""How the rows of the pack are named, linked and edited."""

from collections.abc import Callable

from tablee.games.homm3.pack import builtin_pack
from tablee.games.homm3.pack.components import TOP_LEVEL
from tablee.games.homm3.pack.grammar import ABILITIES, EFFECTS
from tablee.kit.content import Column, Editor, Sign, Table, own_page

WAYS = ("skirmish", "adventure", "battle", "siege", "neutrals")
STATISTICS = ("attack", "defense", "power", "knowledge")
LENGTHS = ("short", "medium", "long")
DIFFICULTIES = ("easy", "normal", "hard", "impossible")
VOCABULARIES = {"effect": tuple(EFFECTS), "ability": tuple(ABILITIES)}
MORALE_CARDS = {
    "positive": (
        "reroll",
        "opening_draw",
        "set_plus",
        "bonus",
        "lift_paralysis",
        "swap_adventure",
        "redraw",
        "repeat_search",
    ),
    "negative": (
        "paralyse",
        "set_minus",
        "opening_discard",
        "minus_one",
        "reroll_plus",
        "one_die_less",
        "search_one",
        "falter",
    ),
}
"""Each is a rule of its own."""

_FACTION, _UNIT, _CARD = (Column(refers=table) for table in ("factions", "units", "cards"))


def _published(table: str) -> Callable[[str], bool]:
    return lambda id: id in getattr(builtin_pack(), table)


def _side(field: str) -> dict[str, Column]:
    return {f"{field}.abilities": Column(vocabulary="ability"), f"{field}.abilities.unit": _UNIT}


def _rewards(*fields: str) -> dict[str, Column]:
    return {f"{field}.{gains}.fetch": _CARD for field in fields for gains in ("gains", "one_of.gains")}


FACTIONS = Table(
    "factions",
    ("faction.{}",),
    icons="faction",
    printed=_published("factions"),
    needed=("neutral", "necropolis"),
)
UNITS = Table(
    "units",
    ("unit.{}",),
    icons="unit",
    printed=_published("units"),
    columns={
        "faction": Column(refers="factions", also=("town",)),
        "sides": Column(also=("few", "pack", "neutral")),
        **_side("sides"),
    },
    needed=("arrow_tower", "demons"),
)
HEROES = Table(
    "heroes",
    ("hero.{}", "option.hero_1.{}", "option.hero_2.{}"),
    icons="hero",
    printed=_published("heroes"),
    columns={"faction": _FACTION, "ability": _CARD, "specialties": _CARD},
)
CARDS = Table(
    "cards",
    ("card.{}",),
    icons="card",
    printed=_published("cards"),
    columns={
        "options.special": Column(vocabulary="effect"),
        "options.cloak.unit": _UNIT,
        **_side("options.cloak.side"),
        "faction": _FACTION,
        "hero": Column(refers="heroes"),
        "doubled_for": _UNIT,
    },
    needed=(*STATISTICS, "magic_arrow"),
)
MORALE = Table(
    "morale",
    ("morale.{}",),
    icons="morale",
    printed=True,
    needed=(*MORALE_CARDS["positive"], *MORALE_CARDS["negative"]),
    closed=True,
)
OBSTACLES = Table(
    "obstacles",
    ("obstacle.{}",),
    icons="obstacle",
    printed=_published("obstacles"),
    columns={"cells": Column(editor=Editor("hexes", size=4))},
)
LAYOUTS = Table(
    "layouts", columns={"tokens": Column(editor=Editor("tokens")), "tokens.token": Column(refers="obstacles")}
)
FORTIFICATIONS = Table(
    "fortifications",
    ("fortification.{}",),
    printed=_published("fortifications"),
    columns={
        "hexes": Column(editor=Editor("cells")),
        "open_to_defenders": Column(
            editor=Editor(
                "cells", over="hexes", brush=Sign("", "pack.field.open_to_defenders", kind="courtyard")
            )
        ),
    },
)
ADVENTURES = Table(
    "adventures",
    ("adventure.{}",),
    icons="adventure",
    printed=_published("adventures"),
    columns=_rewards("reward", "levels", "rows"),
)
BUILDINGS = Table(
    "buildings",
    ("building.{}",),
    icons="building",
    printed=_published("buildings"),
    columns={"faction": _FACTION, "requires": Column(refers="buildings"), **_rewards("effects")},
)
SKIRMISHES = Table("skirmishes", ("option.length.{}",), printed=_published("skirmishes"), needed=("medium",))
SETUPS = Table(
    "setups",
    columns={"layout": Column(refers="layouts"), "extra_cards": _CARD},
    needed=WAYS,
    closed=True,
    page=own_page(WAYS),
)

TABLES = (
    FACTIONS,
    UNITS,
    HEROES,
    CARDS,
    MORALE,
    ADVENTURES,
    BUILDINGS,
    OBSTACLES,
    LAYOUTS,
    FORTIFICATIONS,
    SETUPS,
    SKIRMISHES,
    Table("classic", needed=tuple(str(n + 1) for n in range(TOP_LEVEL)), closed=True),
    Table("economy", printed=True),
    Table("dice", printed=True, columns={"treasure.fetch": _CARD}),
    Table("levels", printed=True),
    Table("figures"),
)
