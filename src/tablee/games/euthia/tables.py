"""How the rows of the pack are named, linked and edited."""

from dataclasses import replace
from typing import get_args

from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import COLOURS, MEASURES, SITES, ArcaneSite, Centre, Elemental
from tablee.games.euthia.pack.paths import ADVENTURES, PATHS
from tablee.games.euthia.pack.scenarios import PAGES
from tablee.games.euthia.pack.void import CHAPTERS
from tablee.games.euthia.vocabulary import DUES, VERBS, spelt_cost, spelt_effects
from tablee.kit.content import Column, Editor, Sign, Table, own_page

VOCABULARIES = {
    "effects": VERBS,
    "costs": (
        *DUES,
        *(
            "gem",
            "common_gem",
            "rare_gem",
            "essence",
            "plain_essence",
            "resource",
            "mountain",
            "lake",
            "cave",
        ),
        *(
            "trophy",
            "trophy1",
            "trophy2",
            "trophy3",
            "potion",
            "scroll",
            "armour",
            "fine_armour",
            "amulet",
            "ring",
        ),
    ),
    "measures": MEASURES,
}
NAMED_KINDS = {
    "healing_potion": "potion",
    "gaar": "gaar",
    "carcass": "carcass",
    "amethyst": "gem",
    **{f"{element}_essence": "essence" for element in get_args(Elemental)},
    **dict.fromkeys(("vial", "wand", "brooch"), "relic"),
}
"""The items that the rules call by name, each with the kind that they take it for."""
NAMED_ENEMIES = {
    "brasath": "dragon",
    **{f"{colour}_manifestation": "manifestation" for colour in COLOURS[:3]},
}
TOWER_DECKS = tuple(f"{colour}_tower" for colour in COLOURS)
"""Also the ids of the Towers' tiles."""
OUR_SUCCESSES = ("imminent_threat", "dissolving_the_faer")
BASE_BOX = (
    *OUR_SUCCESSES,
    *("hunt", "dissonance", "dismissal_of_the_elementals", "overlords_request", "summoning_the_faer"),
    *("heart_of_the_abyss", "devastation_incarnate", "defending_the_settlements", "threat_of_mirrezil"),
    "banishing_of_brasath",
)
ALL_PAGES = (*PAGES, PATHS, *CHAPTERS)

_EFFECTS = Column(refers="items", vocabulary="effects", phrase=spelt_effects)
_COST = Column(refers="items", vocabulary="costs", phrase=spelt_cost)
_MEASURE = Column(
    refers="items", vocabulary="measures", phrase=lambda text: " / ".join(map(str.strip, text.split("/")))
)
_ITEMS, _ENEMIES, _TILES = (Column(refers=table) for table in ("items", "enemies", "tiles"))
_PLAYERS = Column(parts=("players_1", "players_2", "players_3", "players_4"))
_TEAMS = Column(parts=_PLAYERS.parts[1:])
_LEVELS = Column(parts=("level_1", "level_2", "level_3"))
_HEXES = Column(parts=("top", "left", "right"))
_DRAWN_AS = {"": "meadow", "tower": "tower-blue", "legend": "legend-pay"}


def _drawn_as(site: str) -> str:
    return _DRAWN_AS.get(site, site.replace("_", "-"))


_SITES = tuple(
    Sign(site, f"site.{site or 'plain'}", kind=_drawn_as(site))
    for site in ("", *SITES, "colony", *get_args(ArcaneSite))
)
_CENTRES = tuple(
    Sign(site, f"pack.value.{site}" if site else "pack.sign.none", kind=_drawn_as(site))
    for site in get_args(Centre)
)


def _setup_of(pack: Pack, scenario: str) -> str | None:
    adventures = (f"{PATHS}-{number}" for number, _ in enumerate(ADVENTURES, 1))
    return scenario if scenario in PAGES else PATHS if scenario in adventures else None


HEROES = Table("heroes", ("hero.{}",), icons="hero", columns={"style": Column(refers="styles")})
ITEMS = Table(
    "items",
    ("item.{}",),
    icons="item",
    columns={
        "hero": Column(refers="heroes"),
        "set": _ITEMS,
        "gem": Column(refers="items", also=("any",)),
        **dict.fromkeys(("passive", "use"), _EFFECTS),
    },
    needed=tuple(NAMED_KINDS),
)
ENEMIES = Table(
    "enemies",
    ("enemy.{}", "the.{}"),
    icons="enemy",
    columns={"reward": _EFFECTS},
    needed=tuple(NAMED_ENEMIES),
)
PRIZES = Table("prizes", ("card.{}",), icons="card", columns={"effects": _EFFECTS})
TILES = Table(
    "tiles",
    columns={
        "hexes": replace(_HEXES, editor=Editor("trefoil", _SITES)),
        "centre": Column(editor=Editor("hub", _CENTRES, over="hexes")),
        "hexes.loot": _EFFECTS,
        "encounter": Column(refers="encounters"),
        "legend": Column(refers="legends"),
    },
    needed=("chapel", "rotunda", *TOWER_DECKS),
    dealt=True,
)
ENCOUNTERS = Table("encounters", ("encounter.{}",), icons="encounter")
REQUESTS = Table(
    "requests",
    columns={
        "deck": Column(refers="encounters", also=("purification", *TOWER_DECKS)),
        "cost": _COST,
        "reward": _EFFECTS,
    },
)
QUESTS = Table(
    "quests", ("quest.{}",), columns={"measure": Column(vocabulary="measures"), "reward": _EFFECTS}
)
ELEMENTALS = Table(
    "elementals", columns={"effects": _EFFECTS}, needed=(*get_args(Elemental), "entity"), closed=True
)
SETUPS = Table(
    "setups",
    printed=lambda id: id in ALL_PAGES,
    columns={
        **dict.fromkeys(("start", "encounters"), _TILES),
        **dict.fromkeys(("ordinary", "random_encounters"), _PLAYERS),
        **dict.fromkeys(("rounds.*", "waves.*"), Column(parts=("solo_game", "shared_game"))),
        "goods": _EFFECTS,
        "relic": _ITEMS,
    },
    needed=ALL_PAGES,
    closed=True,
    page=_setup_of,
)
SUCCESSES = Table(
    "successes",
    printed=lambda id: id in (*PAGES, *BASE_BOX) and id not in OUR_SUCCESSES,
    columns={
        "needs.*": Column(parts=("for_silver", "for_gold", "for_diamond")),
        "needs_by_players.*": _TEAMS,
    },
    needed=(*PAGES, *BASE_BOX),
    closed=True,
    page=own_page(PAGES),
)
FELLOWSHIP = Table("fellowship", ("fellowship.{}",), icons="fellowship")
RISEN = Table(
    "risen",
    columns=dict.fromkeys(("payoffs.reward", "spoils", "top_spoils"), _EFFECTS),
    needed=("risen_demon", "risen_farruga", "risen_hydra"),
    closed=True,
)
JOURNEYS = Table(
    "journeys",
    ("journeycard.{}",),
    columns={"tasks.cost": _COST, "tasks.measure": _MEASURE, "tasks.enemy": _ENEMIES},
)
RUNESTONES = Table("runestones", columns={"cost": _COST})
CLUES = Table("clues", columns={"effects": _EFFECTS})
LEGENDS = Table(
    "legends",
    ("legend.{}", "the.{}"),
    icons="legend",
    columns={"cost": _COST, "artefact": _ITEMS, "reward": _EFFECTS},
)
MAGIC_TOWERS = Table(
    "magic_towers",
    columns={"minions": _HEXES, "red": _ENEMIES, "green": _ENEMIES, "reward": _EFFECTS},
    needed=COLOURS,
    closed=True,
)
TABLES = (
    HEROES,
    Table("styles"),
    ITEMS,
    ENEMIES,
    PRIZES,
    TILES,
    ENCOUNTERS,
    REQUESTS,
    QUESTS,
    ELEMENTALS,
    SETUPS,
    SUCCESSES,
    Table(
        "figures",
        columns={
            "starting_goods": _EFFECTS,
            "band_limits": Column(parts=("band_b", "band_c", "band_d")),
            "reward_range": Column(parts=_LEVELS.parts[:2]),
            **dict.fromkeys(("site_loot", "monster_loot"), replace(_EFFECTS, parts=_LEVELS.parts)),
            "treasure_reputation": _LEVELS,
            **dict.fromkeys(("stock.merchants", "stock.alchemists", "stock.dragonslayers"), _ITEMS),
            "ritual_costs": replace(_COST, parts=_LEVELS.parts[:2]),
            "entity_fare": _COST,
        },
    ),
    Table("talents", columns=dict.fromkeys(("servant_damage", "servant_block"), _LEVELS)),
    FELLOWSHIP,
    Table("compass", printed=True),
    Table("acid"),
    Table("site_tokens"),
    Table(
        "colonies",
        columns=dict.fromkeys(("carcass", "trophies"), _EFFECTS),
        needed=("1", "2", "3", "4"),
        closed=True,
    ),
    Table("tramples", columns={"aims": Column(parts=("aim_a", "aim_b"))}),
    Table("hydra", columns={"cards.threshold": _PLAYERS, "weakening": _EFFECTS}),
    Table("hydra_moves"),
    Table(
        "adraghor",
        columns={
            **dict.fromkeys(("essences", "health", "towers.health"), _PLAYERS),
            **dict.fromkeys(("payoffs.reward", "tower_payoffs.reward", "towers.kill", "banishing"), _EFFECTS),
        },
    ),
    Table("evocations", columns={"muster": _HEXES}),
    Table("apparitions", columns={"": _HEXES}, needed=COLOURS, closed=True),
    Table("abysses", columns={"cost": _COST}),
    RISEN,
    Table("dimension", columns={"places": Column(editor=Editor("anchors")), "places.tile": _TILES}),
    Table("paths"),
    JOURNEYS,
    RUNESTONES,
    CLUES,
    Table(
        "void",
        columns={
            **dict.fromkeys(("hexes", "gems", "essences", "legends", "guardians"), _TEAMS),
            "priest": replace(_COST, parts=_TEAMS.parts),
        },
    ),
    LEGENDS,
    MAGIC_TOWERS,
)
