"""Faults in effects and costs, which are texts of the `vocabulary`."""

from collections.abc import Iterator
from itertools import combinations

from tablee.games.euthia.pack import Pack, deck_lists, tagged
from tablee.games.euthia.pack.base import MINES, POSTS
from tablee.games.euthia.tables import TABLES, VOCABULARIES
from tablee.games.euthia.vocabulary import (
    ACTIONS,
    CARD_KINDS,
    DUES,
    ENEMY_CARD,
    OMEN,
    PASSIVE,
    PERIL,
    REWARD,
    TOKENS,
    USES,
    VERBS,
    Effect,
    Verbs,
    effects,
    ways,
)
from tablee.kit.content import Fault, Place, fault, missing_row, phrases_of, unknown_word

MOST = {"potion": 9, "silver": 9, "goldcard": 9, "item": 9, "resource": 9, "teleport": 9}
MOST_OF_ANY = 99
MOST_DUES = 6
SIGNED = ("rep", "clover", "sacks", "e.roll")
UNCOUNTED = ("gem", "essence", "action", "ready", "stun", "curse", "dent")
DRAWS = ("treasure", "ritual")
NAMES = {"resource": MINES, "item": POSTS, "action": ("any", *ACTIONS), "token": TOKENS}

Where = tuple[str, str, Place]


def phrase_faults(pack: Pack) -> Iterator[Fault]:
    for table in TABLES:
        for column, id, place, text in phrases_of(pack, table):
            if column.vocabulary == "effects":
                yield from _effects(pack, (table.id, id, place), text)
            elif column.vocabulary == "costs":
                yield from _cost(pack, (table.id, id, place), text)


def _verbs(pack: Pack, table: str, id: str, place: Place) -> Verbs:
    """Those that can be resolved there."""
    if table == "items" and place == ("use",):
        item = pack.items[id]
        # Only what is used up may ready a tile, since a tile could ready itself.
        return USES.get(item.timing, VERBS) + ("ready",) * (item.kind == "scroll" and item.timing == "turn")
    if table == "prizes":
        deck = pack.prizes[id].deck
        return ENEMY_CARD if deck in CARD_KINDS else PERIL if deck == "cemetery" else REWARD
    if place[0] == "banishing":
        return PERIL
    return {"items": PASSIVE, "elementals": PERIL, "clues": OMEN}.get(table, REWARD)


def _effects(pack: Pack, where: Where, text: str) -> Iterator[Fault]:
    verbs = _verbs(pack, *where)
    for effect in effects(text):
        if effect.verb not in VERBS:
            yield unknown_word(*where, effect.verb, verbs)
        elif effect.verb not in verbs:
            yield fault(*where, "misplaced", verb=effect.verb, known=", ".join(verbs))
        else:
            yield from _name(pack, where, effect)
            yield from _number(pack, where, effect)
    order = [effect.verb == "wound" for effect in effects(text) if effect.verb != "token"]
    if verbs in (PERIL, OMEN) and order != sorted(order, reverse=True):
        yield fault(*where, "wounds_first")


def _name(pack: Pack, where: Where, effect: Effect) -> Iterator[Fault]:
    verb, name, _ = effect
    if verb in ("gem", "essence"):
        key, stones = name if verb == "gem" else f"{name}_essence", tagged(pack).get(verb, frozenset())
        if name != "any" and (key not in stones or pack.items[key].kind != verb):
            known = ("any", *sorted(each.removesuffix("_essence") for each in stones))
            yield (
                unknown_word(*where, name, known) if name else fault(*where, "no_name", verb=verb, name="any")
            )
    elif verb in NAMES and name not in NAMES[verb]:
        example = NAMES[verb][0]
        yield (
            unknown_word(*where, name, NAMES[verb])
            if name
            else fault(*where, "no_name", verb=verb, name=example)
        )
    elif verb not in NAMES and name and (verb, name) != ("heal", "full"):
        yield fault(*where, "idle_name", verb=verb, name=name)


def _number(pack: Pack, where: Where, effect: Effect) -> Iterator[Fault]:
    (verb, _, n), (table, id, _) = effect, where
    most = MOST.get(verb, MOST_OF_ANY)
    least = -most if verb in SIGNED else 1
    if verb in UNCOUNTED and n != 1:
        yield fault(*where, "uncounted", verb=verb)
    elif not least <= n <= most:
        yield fault(*where, "amount", verb=verb, least=least, most=most)
    elif verb in DRAWS and f"{verb}{n}" not in deck_lists(pack):
        yield fault(*where, "no_prize", deck=f"{verb}{n}")
    elif verb in DRAWS and table == "prizes" and (deck := pack.prizes[id].deck).startswith(DRAWS):
        is_lesser = (DRAWS.index(verb), n) < (DRAWS.index(deck[:-1]), int(deck[-1]))
        yield from () if is_lesser else [fault(*where, "endless")]


def _cost(pack: Pack, where: Where, cost: str) -> Iterator[Fault]:
    try:
        alternatives = ways(cost)
    except ValueError:
        yield fault(*where, "cost", text=cost)
        return
    names = tagged(pack)
    for way in alternatives:
        if len(way) > MOST_DUES:
            yield fault(*where, "long_cost", most=MOST_DUES)
            continue
        for n, tag in way:
            if tag not in names and tag not in DUES:
                yield _unknown_due(where, tag)
            if not 1 <= n <= MOST_OF_ANY:
                yield fault(*where, "amount", verb=tag, least=1, most=MOST_OF_ANY)
        for (_, first), (_, second) in combinations(way, 2):
            narrow, wide = names.get(first, frozenset()), names.get(second, frozenset())
            if first == second or (not narrow.isdisjoint(wide) and not narrow <= wide):
                yield fault(*where, "overlap", first=first, second=second)


def _unknown_due(where: Where, tag: str) -> Fault:
    if tag in VOCABULARIES["costs"]:
        return fault(*where, "nothing_fits", tag=tag)
    found = unknown_word(*where, tag, VOCABULARIES["costs"])
    return found if "near" in found.args else missing_row(*where, tag, "items")
