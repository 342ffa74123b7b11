"""What each control does. Its id is `<field>:<card>`, with no card for a number or a choice."""

from collections import Counter
from typing import TypeVar

from msgspec.structs import replace

from tablee.engine.errors import TableeError
from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.army.checks import MOST, lists_of
from tablee.games.homm3.army.form.drafts import level_of, own_cards, with_hero, with_level
from tablee.games.homm3.army.reading import factions
from tablee.games.homm3.pack import Pack
from tablee.kit.forms import Edit

MOST_COPIES = 20

T = TypeVar("T")


def edited(pack: Pack, army: Army, edit: Edit, *, is_refused: bool) -> Army:
    """`is_refused` tells that the army cannot keep what the control holds."""
    field, _, id = edit.control.partition(":")
    n = min(edit.value, MOST_COPIES)
    match field, id:
        case "hero", _ if id in pack.heroes:
            return with_hero(pack, army, id, pack.heroes[id].faction)
        case "faction", _ if id in factions(pack):
            return with_hero(pack, army, NO_HERO, id)
        case "level", "" if n + 1 in pack.classic:
            return with_level(pack, army, n + 1)
        case "units", _ if id in pack.units:
            return _with_unit(pack, army, id, n)
        case "hand", "":
            return replace(army, hand=army.hand or ()) if n else _with_drawn_hand(army)
        case "deck", "":
            return _with_listed_deck(pack, army) if n else replace(army, deck=None)
        case "deck", _ if id in pack.cards:
            return replace(army, deck=_counted(army.deck or (), id, n))
        case "hand" | "discard", _ if id in pack.cards:
            return _with_card_from_deck(army, field, id, n, goes_back=not is_refused)
        case "expert", "":
            return replace(army, expert_uses=None if n == pack.levels.expert_uses[level_of(army) - 1] else n)
        case "gold", "":
            return replace(army, gold=min(edit.value, MOST["gold"]))
        case "morale", "" if n <= 2:
            return replace(army, morale_token=n - 1)
        case "morale", _ if id in pack.morale:
            return replace(army, morale_cards=_counted(army.morale_cards, id, n))
        case "buildings", _ if id in pack.buildings:
            return _with_building(pack, army, id, built=n > 0)
        case "cubes", "":
            return replace(army, cubes=n)
    raise TableeError(
        f"An army has no control {edit.control!r} that takes {edit.value}. Use one of its form."
    )


def _counted(items: tuple[T, ...], item: T, n: int) -> tuple[T, ...]:
    counts = Counter(items)
    counts[item] = n
    return tuple(counts.elements())


def _with_unit(pack: Pack, army: Army, id: str, n: int) -> Army:
    """A faction's card goes from none to Few to Pack. A neutral's is counted."""
    sides = list(pack.units[id].sides)
    chosen = sides * n if len(sides) == 1 else sides[:n][-1:]
    units = [*(unit for unit in army.units or () if unit[0] != id), *((id, side) for side in chosen)]
    order = sorted(pack.units, key=lambda each: pack.units[each].faction != army.faction)
    return replace(army, units=tuple(sorted(units, key=lambda unit: order.index(unit[0]))))


def _with_card_from_deck(army: Army, pile: str, id: str, n: int, *, goes_back: bool) -> Army:
    """A card comes out of the deck if it is there."""
    cards = lists_of(army)[pile]
    deck = army.deck
    if deck is not None and (goes_back or n > cards.count(id)):
        deck = _counted(deck, id, max(deck.count(id) + cards.count(id) - n, 0))
    cards = _counted(cards, id, n)
    return replace(army, deck=deck, hand=cards) if pile == "hand" else replace(army, deck=deck, discard=cards)


def _with_drawn_hand(army: Army) -> Army:
    return replace(army, hand=None, deck=None if army.deck is None else (*army.deck, *(army.hand or ())))


def _with_listed_deck(pack: Pack, army: Army) -> Army:
    rest = Counter(own_cards(pack, army)) - Counter((*(army.hand or ()), *army.discard))
    return replace(army, deck=tuple(rest.elements())) if army.deck is None else army


def _with_building(pack: Pack, army: Army, id: str, *, built: bool) -> Army:
    """Whatever it requires comes and goes with it."""
    chain = [id]
    while needed := pack.buildings[chain[0]].requires:
        chain.insert(0, needed)
    others = tuple(each for each in army.buildings if each not in chain)
    if built:
        return replace(army, buildings=(*others, *chain))
    return replace(army, buildings=others, cubes=0 if pack.buildings[id].most_cubes else army.cubes)
