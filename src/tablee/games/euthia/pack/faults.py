"""What the schema cannot say of a pack. Each fault would stop a game, or silently change its rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, get_args

from tablee.games.euthia.pack.base import MEASURES, HeroTile, InDeck, Item, Loose
from tablee.games.euthia.pack.indexes import deck_lists, tagged
from tablee.games.euthia.pack.map_faults import COLOURS, MINES, POSTS, map_faults
from tablee.games.euthia.pack.scenario_faults import missing, scenario_faults
from tablee.games.euthia.pack.set_faults import set_faults
from tablee.games.euthia.pack.text_faults import text_faults
from tablee.games.euthia.vocabulary import ACTIONS, CARD_KINDS

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack

MOST_PLAYERS = 4
STARTING_TILES = 4
"""A hero's open slots."""
ESSENCES = tuple(f"{kind}_essence" for kind in ("air", "earth", "fire", "water", "corrupted"))
NAMED_ITEMS = ("healing_potion", "gaar", "carcass", "amethyst", *ESSENCES)
NAMED_TAGS = ("common_gem", "plain_essence")
"""Those that the rules call by name."""
NOT_FOR_SALE = (*get_args(HeroTile), "resource", "trophy", "carcass", "artefact", "relic", "set")
UNLIMITED = (*get_args(Loose), "gaar")


def _levels(*names: str, top: int = 3) -> tuple[str, ...]:
    return tuple(f"{name}{level}" for name in names for level in range(1, top + 1))


DECKS = {
    "items": ("", *POSTS, *MINES),
    "enemies": ("", *_levels("monster", "minion", "elite")),
    "prizes": (*_levels("treasure", "bounty"), *_levels("ritual", top=2), "cemetery", "journey", *CARD_KINDS),
    "quests": _levels("quest", top=2),
    "compass": ("compass",),
    "acid": ("acid",),
    "site_tokens": ("site",),
    "tramples": ("trample",),
    "hydra_moves": ("hydra_move",),
    "evocations": _levels("evocation", top=2),
    "fellowship": _levels("fellowship"),
    "runestones": ("runestone",),
    "clues": ("clue",),
}
NEVER_EMPTY = (*_levels("monster", "minion"), *DECKS["evocations"], "compass", "trample", "hydra_move")


def first_fault(pack: Pack) -> str | None:
    """Each check relies on those before it."""
    checks = (
        _decks,
        _items,
        _shops,
        _heroes,
        _enemies,
        _quests,
        map_faults,
        scenario_faults,
        set_faults,
        text_faults,
    )
    return next((fault for check in checks for fault in check(pack)), None)


def _decks(pack: Pack) -> Iterator[str]:
    labels = [
        tile.label for tile in pack.tiles.values() if tile.label and tile.group not in ("tower", "legend")
    ]
    requests = ("purification", *labels, *(f"{colour}_tower" for colour in COLOURS))
    for table, decks in (DECKS | {"requests": requests}).items():
        cards: dict[str, InDeck] = getattr(pack, table)
        for key in (key for key, card in cards.items() if card.deck not in decks):
            yield f"In {table}, {key} has the unknown deck {cards[key].deck!r}"
    elites = (level for setup in pack.setups.values() for level in setup.elites)
    hunted = (f"{name}{level}" for level in elites for name in ("elite", "bounty"))
    yield from missing("deck", (*NEVER_EMPTY, *hunted, *labels), deck_lists(pack))


def _items(pack: Pack) -> Iterator[str]:
    yield from missing("item", NAMED_ITEMS, pack.items)
    yield from missing("tag", NAMED_TAGS, tagged(pack))
    for key, item in pack.items.items():
        if item.hero and item.hero not in pack.heroes:
            yield f"The item {key} belongs to {item.hero}, who is not a hero"
        if item.set and item.set not in tagged(pack).get("set", ()):
            yield f"The item {key} is of the unknown set {item.set}"
        if bool(item.timing) != bool(item.use):
            yield f"The item {key} needs both a timing and a use, or neither"
        if item.kind in ("weapon", "first_weapon") and item.bands is None:
            yield f"The weapon {key} has no bands"
        # An enemy that wounds no more than it is damaged would be fought for ever.
        elif item.kind == "weapon" and item.bands and not all(item.bands[1:]):
            yield f"The weapon {key} deals nothing in a band above the first"
        if item.deck and not _fits_its_deck(key, item):
            yield f"The {item.kind} {key} cannot be in the deck {item.deck}"


def _fits_its_deck(key: str, item: Item) -> bool:
    if item.deck in MINES:
        return item.kind == "resource"
    return item.kind not in (*NOT_FOR_SALE, *UNLIMITED) and key not in NAMED_ITEMS


def _shops(pack: Pack) -> Iterator[str]:
    yield from missing("movement of the action", ACTIONS, pack.figures.movement)
    yield from missing("stock of the", POSTS, pack.figures.stock)
    for post in POSTS:
        stock = pack.figures.stock[post]
        yield from missing("item", stock, pack.items)
        for key in stock:
            if pack.items[key].deck or pack.items[key].kind in NOT_FOR_SALE or stock.count(key) > 1:
                yield f"The {post} cannot stock {key}, which is limited, unsaleable or listed twice"
        for key in (*stock, *deck_lists(pack).get(post, ())):
            if not pack.items[key].price:
                yield f"The item {key} has no price, and could be bought for ever"


def _heroes(pack: Pack) -> Iterator[str]:
    if len(pack.heroes) < MOST_PLAYERS:
        yield f"There are {len(pack.heroes)} heroes, and {MOST_PLAYERS} players need one each"
    tiles = [item for item in pack.items.values() if not item.tier and item.kind in get_args(HeroTile)]
    for name, hero in pack.heroes.items():
        yield from missing("style", [hero.style], pack.styles)
        kinds = [item.kind for item in tiles if item.hero in ("", name)]
        if kinds.count("weapon") != 1:
            yield f"The hero {name} has {kinds.count('weapon')} weapons of tier 0, and needs one"
        if len(kinds) > STARTING_TILES or kinds.count("first_weapon") > 1:
            yield f"The hero {name} has more tiles of tier 0 than a board can hold"


def _enemies(pack: Pack) -> Iterator[str]:
    for key, enemy in pack.enemies.items():
        deck = "" if enemy.kind in ("manifestation", "dragon", "boss") else f"{enemy.kind}{enemy.level}"
        if enemy.deck != deck:
            yield f"The {enemy.kind} {key} belongs in the deck {deck!r}"
        if key in pack.items:
            yield f"The enemy {key} has the name of an item"


def _quests(pack: Pack) -> Iterator[str]:
    for key, quest in pack.quests.items():
        if quest.measure not in MEASURES:
            yield f"The quest {key} has the unknown measure {quest.measure}"
