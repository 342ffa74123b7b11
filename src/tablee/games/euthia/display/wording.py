"""Effects, costs and the names of things, as they stand in a sentence."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import combinations, product

from tablee.games.euthia.hexes import Hex, centre_of, is_abroad, is_centre
from tablee.games.euthia.pack import Pack, goods, tagged
from tablee.games.euthia.pack.base import Tile
from tablee.games.euthia.state import Ground, World
from tablee.games.euthia.vocabulary import CARD_KINDS, Due, Effect, effects, ways
from tablee.kit.memory import remembered
from tablee.kit.words import Words

_NOT_GAINED = ("wound", "teleport", "ready", "block", "stun", "curse", "dent")
"""These are parted from their neighbours by a comma: "2 wounds and 1 gold" would read as one reward."""


def listed(words: Words, parts: Sequence[str]) -> str:
    return words.all_of(parts) if parts else words("effect.nothing")


def effect_text(words: Words, effect: Effect) -> str:
    verb, name, n = effect
    if (key := f"effect.{verb}.{name}") in words:
        return words(key)
    if verb == "token":
        return words("effect.token", n=n, token=words(f"token.{name}", n=n))
    text = words(f"effect.{verb}", n=n, name=f"{name}_essence" if verb == "essence" else name)
    return words("effect.best_of", thing=text, n=n) if verb in ("resource", "item") and n > 1 else text


def summed(found: Iterable[Effect]) -> list[Effect]:
    """Several rewards that come together name their gold and their reputation once."""
    merged: dict[object, Effect] = {}
    for place, effect in enumerate(found):
        key = effect.verb if effect.verb in ("gold", "rep") else place
        merged[key] = effect._replace(n=merged[key].n + effect.n) if key in merged else effect
    return list(merged.values())


@remembered
def effects_text(pack: Pack, words: Words, text: str) -> str:
    found = summed(effect for effect in effects(text) if effect.n)
    parts = [effect_text(words, effect) for effect in found]
    return ", ".join(parts) if any(each.verb in _NOT_GAINED for each in found) else listed(words, parts)


def dues_text(pack: Pack, words: Words, dues: Iterable[Due]) -> str:
    def text(n: int, tag: str) -> str:
        if tag in ("gold", "gaar", *CARD_KINDS):
            return words(f"effect.{tag}", n=n)
        if f"due.{tag}" in words and not pack.look("items", tag).name(words.language):
            return words(f"due.{tag}", n=n)
        return words("due.one" if n == 1 else "due.several", n=n, name=_due_name(pack, words, tag))

    return listed(words, [text(*due) for due in dues])


def _due_name(pack: Pack, words: Words, tag: str) -> str:
    """Of some goods, of a kind of them, or of a tag that a pack has made up."""
    if tag in goods(pack):
        return item_name(pack, words, tag)
    return words(key) if (key := f"pack.value.{tag}") in words else tag.replace("_", " ")


def _assorted(pack: Pack, cost: str) -> Due | None:
    """The vocabulary has no "different": a cost says it by listing every assortment."""
    if any(n > 1 or tag not in tagged(pack) or len(way) > 3 for way in ways(cost) for n, tag in way):
        return None
    hands = {
        frozenset(keys) for way in ways(cost) for keys in product(*(tagged(pack)[tag] for _, tag in way))
    }
    n = len(ways(cost)[0])
    for kind in ("gem", "essence"):
        if n > 1 and hands == set(map(frozenset, combinations(tagged(pack)[kind], n))):
            return Due(n, f"different.{kind}")
    return None


@remembered
def cost_text(pack: Pack, words: Words, cost: str) -> str:
    """A comma keeps "a and b, or c" from being read as "a, and b or c"."""
    if due := _assorted(pack, cost):
        return dues_text(pack, words, [due])
    texts = [dues_text(pack, words, way) for way in ways(cost)]
    key = "cost.or.long" if any(len(way) > 1 for way in ways(cost)) else "cost.or"
    return reduce(lambda first, second: words(key, first=first, second=second), texts)


def _servant_level(key: str) -> int:
    """Of a use such as `servant2_defend`, or else 0."""
    found = re.match(r"servant(\d)_", key)
    return int(found[1]) if found else 0


def item_name(pack: Pack, words: Words, key: str, hero: str = "") -> str:
    """Of any goods, Silver or Gold card, or use. Each hero has their own names for weapons."""
    if key in pack.items:
        own, is_renamed = f"item.{key}.{hero}", pack.look("items", key).name(words.language)
        return words(own if own in words and not is_renamed else f"item.{key}")
    if key in pack.enemies:
        return words(f"enemy.{key}")
    if key in pack.prizes:
        return words(f"card.{key}")
    if level := _servant_level(key):
        return words("use.servant", level=level)
    return words(f"use.{key.partition('_')[0]}")


def site_name(words: Words, site: str) -> str:
    return words(f"site.{site or 'plain'}")


def centre_name(words: Words, tile: Tile) -> str:
    is_named = tile.centre in ("tower", "encounter", "legend")
    return words(f"{tile.centre}.{tile.label}") if is_named else site_name(words, tile.centre)


def place_name(game: World, words: Words, place: Hex) -> str:
    return name_in(game.pack, words, game.land, place)


def name_in(pack: Pack, words: Words, land: Mapping[Hex, Ground], place: Hex) -> str:
    ground = land[place]
    match ground.site:
        case "tower" | "encounter" | "legend":
            return words(f"{ground.site}.{pack.tiles[ground.tile].label}")
        case "colony":
            return words("place.colony", n=pack.tiles[ground.tile].chapter)
        case "" if is_abroad(place):
            return words("hex.arcane")
        case "" if ground.held and not is_centre(place) and centre_of(place) in land:
            return name_in(pack, words, land, centre_of(place))
    return site_name(words, ground.site)


def price_tag(words: Words, price: int) -> str:
    return words("shop.refund" if price < 0 else "shop.price", n=abs(price))
