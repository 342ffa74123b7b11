"""The cards that units carry, and the decks that they come from (C-6, C-9, C-16, C-18)."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from tablee.engine.secrecy import Card
from tablee.games.clash_of_rage.choices import Fit, Source, fit
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.profiles import loadout_of
from tablee.games.clash_of_rage.rules.special import SpecialRule, in_force
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import Kind
from tablee.kit import piles
from tablee.kit.content import per_pack


def draw_equipment(game: Realm) -> Card | None:
    if not game.deck and game.discards:
        piles.move_all(game.discards, game.deck)
        game.shuffle(game.deck, "equipment")
    return game.show(game.deck.pop()) if game.deck else None


def fill_market(game: Realm) -> None:
    while len(game.market) < game.pack.figures.market and (card := draw_equipment(game)):
        game.market.append(card)


def weapon_slots(rules: Iterable[SpecialRule]) -> int:
    return 1 + sum([rule.extra_weapons for rule in rules])


def slots(game: Realm, side: SideId, slot: str) -> int:
    return weapon_slots(in_force(game, side)) if slot == "weapon" else 1


def worn(game: Realm, side: SideId, kind: Kind, slot: str) -> list[str]:
    equipment = game.pack.equipment
    return [card.face for card in game.sides[side].gear[kind] if equipment[card.face].slot == slot]


def in_the_way(game: Realm, side: SideId, kind: Kind, slot: str) -> list[str]:
    """The cards of which one must give way to a new one. None if a slot is free."""
    return _crowding(worn(game, side, kind, slot), slots(game, side, slot))


def _crowding(cards: list[str], room: int) -> list[str]:
    return sorted(set(cards)) if len(cards) >= room else []


def cheapest(game: Realm, cards: list[str]) -> list[str]:
    prices = {card: game.pack.equipment[card].price for card in cards}
    return [card for card, price in prices.items() if price == min(prices.values())]


class Outfitter:
    """Lists the ways to put cards on a side's unit types."""

    def __init__(self, game: Realm, side: SideId) -> None:
        self._equipment, self._loadout = game.pack.equipment, loadout_of(game, side)
        self._places: dict[str, list[tuple[Kind, str]]] = {"weapon": [], "armour": []}
        openings, weapons = _openings(game.pack), slots(game, side, "weapon")
        for kind, cards in enumerate(self._loadout):
            for slot, card in openings(cards, weapons):
                self._places[slot].append((kind, card))

    def fits(self, source: Source, cards: list[str]) -> list[Fit]:
        return [
            fit(source, card, kind, replaces)
            for card in cards
            for kind, replaces in self._places[self._equipment[card].slot]
        ]

    def moves(self) -> list[Fit]:
        """Of the cards that the side wears."""
        return [
            fit("worn", card, kind, replaces, worn_by)
            for worn_by, cards in enumerate(self._loadout)
            for card in (sorted({*cards}) if len(cards) > 1 else cards)
            for kind, replaces in self._places[self._equipment[card].slot]
            if kind != worn_by and replaces != card
        ]


@per_pack
def _openings(pack: Pack) -> Callable[[tuple[str, ...], int], list[tuple[str, str]]]:
    """Each slot of a type that wears these cards, with the card that would give way."""

    @lru_cache(maxsize=1 << 11)
    def openings(cards: tuple[str, ...], weapons: int) -> list[tuple[str, str]]:
        return [
            (slot, card)
            for slot, room in (("weapon", weapons), ("armour", 1))
            for card in _crowding([each for each in cards if pack.equipment[each].slot == slot], room) or [""]
        ]

    return openings


def put_on(game: Realm, side: SideId, choice: Fit) -> None:
    """The card that gives way swaps places with a worn one, and is otherwise left loose."""
    gear = game.sides[side].gear
    sources = {"market": game.market, "drawn": game.drawn, "loose": game.loose, "worn": gear[choice.worn_by]}
    card = piles.take(sources[choice.source], choice.card)
    if choice.replaces:
        piles.move(
            gear[choice.kind], choice.replaces, sources["worn" if choice.source == "worn" else "loose"]
        )
    gear[choice.kind].append(card)


def drop_loose_cards(game: Realm, side: SideId, rule: str) -> None:
    for card in game.loose:
        if game.pack.equipment[card.face].legendary:
            game.sides[side].aside.append(card)
            game.emit("set_aside", "C-19", side=side, card=card.face)
        else:
            game.discards.append(card)
            game.emit("discarded", rule, side=side, card=card.face)
    game.loose.clear()
