"""Faults in items, the shops that stock them and the heroes who start with them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import get_args

from tablee.games.euthia.pack import Pack, tagged
from tablee.games.euthia.pack.base import MINES, POSTS, HeroTile, Item, Loose
from tablee.games.euthia.tables import NAMED_KINDS, VOCABULARIES
from tablee.kit.content import Fault, fault

MOST_PLAYERS = 4
MOST_OFFERED = 100
"""Heroes, or one hero's tiles: a question must list them all."""
NAMED_TAGS = {"common_gem": "gem", "plain_essence": "essence"}
HERO_TILES = get_args(HeroTile)
NOT_FOR_SALE = (*HERO_TILES, "resource", "trophy", "carcass", "artefact", "relic", "set")
UNLIMITED = (*get_args(Loose), "gaar")
SINGLE_DECKS = ("purification", "compass", "acid", "site", "trample", "hydra_move", "runestone", "clue")
RULES_WORDS = frozenset((*VOCABULARIES["costs"], "any", "one", "several", "familiar")) - {"gaar"}
"""A cost or a choice could not tell a card from these."""


def goods_faults(pack: Pack) -> Iterator[Fault]:
    for check in (_ids, _kinds, _shops, _heroes):
        yield from check(pack)
    for key, item in pack.items.items():
        yield from (fault("items", key, field, why) for field, why in _item(pack, key, item))


def _ids(pack: Pack) -> Iterator[Fault]:
    """Choices and the log name all of these by their bare ids."""
    taken = set(RULES_WORDS)
    for table in ("items", "enemies", "prizes", "legends"):
        yield from (fault(table, key, "", "taken", id=key) for key in getattr(pack, table) if key in taken)
        taken.update(getattr(pack, table))
    decks = {card.deck for table in (pack.items, pack.enemies, pack.prizes) for card in table.values()}
    for key in pack.encounters:
        if key in decks or key[-1:].isdigit() or key.endswith("_tower") or key in SINGLE_DECKS:
            yield fault("encounters", key, "", "deck_id", id=key)


def _kinds(pack: Pack) -> Iterator[Fault]:
    for key, item in pack.items.items():
        if item.kind != (kind := NAMED_KINDS.get(key, item.kind)):
            yield fault("items", key, "kind", "named_kind", kind=kind)
        elif item.kind in ("trophy", "gaar", "carcass") and key != item.kind:
            yield fault("items", key, "kind", "own_kind", kind=item.kind)
        for tag in item.tags:
            if item.kind != NAMED_TAGS.get(tag, item.kind):
                yield fault("items", key, "tags", "tag_kind", tag=tag, kind=NAMED_TAGS[tag])
    for tag in NAMED_TAGS:
        if tag not in tagged(pack):
            yield fault("items", "", "tags", "no_tag", tag=tag, kind=NAMED_TAGS[tag])


def _item(pack: Pack, key: str, item: Item) -> Iterator[tuple[str, str]]:
    if item.set in pack.items and (pack.items[item.set].kind != "set" or item.kind == "set"):
        yield "set", "not_a_set"
    if bool(item.timing) != bool(item.use):
        yield "use" if item.timing else "timing", "timing"
    if (item.kind in ("weapon", "first_weapon")) != (item.bands is not None):
        yield "bands", "bands"
    # An enemy that wounds no more than it is damaged would be fought for ever.
    elif item.kind == "weapon" and item.bands and not all(item.bands[1:]):
        yield "bands", "blunt"
    if item.deck and not _fits_its_deck(key, item):
        yield "deck", "item_deck"
    elif item.deck in POSTS and not item.price:
        yield "price", "no_price"
    is_gem = item.gem in pack.items and pack.items[item.gem].kind == "gem"
    if item.kind == "resource" and not is_gem and (not item.gem or item.gem in pack.items):
        yield "gem", "no_gem"


def _fits_its_deck(key: str, item: Item) -> bool:
    if item.deck in MINES:
        return item.kind == "resource"
    return item.kind not in (*NOT_FOR_SALE, *UNLIMITED) and key not in NAMED_KINDS


def _shops(pack: Pack) -> Iterator[Fault]:
    for post in POSTS:
        stock = pack.figures.stock[post]
        for key in (key for key in dict.fromkeys(stock) if key in pack.items):
            if pack.items[key].deck or pack.items[key].kind in NOT_FOR_SALE or stock.count(key) > 1:
                yield fault("figures", "", ("stock", post), "stock", id=key)
            elif not pack.items[key].price:
                yield fault("items", key, "price", "no_price")


def _heroes(pack: Pack) -> Iterator[Fault]:
    if not MOST_PLAYERS <= len(pack.heroes) <= MOST_OFFERED:
        yield fault("heroes", "", "", "heroes", n=len(pack.heroes), least=MOST_PLAYERS, most=MOST_OFFERED)
    tiles = [item for item in pack.items.values() if item.kind in HERO_TILES]
    owned, starting = Counter(item.hero for item in tiles), defaultdict[str, Counter[str]](Counter)
    for item in (item for item in tiles if not item.tier):
        starting[item.hero][item.kind] += 1
    for name, hero in pack.heroes.items():
        kinds = starting[""] + starting[name]
        if kinds["weapon"] != 1:
            yield fault("heroes", name, "", "starting_weapons", n=kinds["weapon"])
        elif kinds.total() > pack.figures.hero_slots or kinds["first_weapon"] > 1:
            yield fault("heroes", name, "", "starting_tiles", most=pack.figures.hero_slots)
        if owned[""] + owned[name] > MOST_OFFERED:
            yield fault("heroes", name, "", "hero_tiles", n=owned[""] + owned[name], most=MOST_OFFERED)
        if len(set(hero.slots)) < len(hero.slots):
            yield fault("heroes", name, "slots", "twice")
