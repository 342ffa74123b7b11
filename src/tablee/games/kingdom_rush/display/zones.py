"""Each seat's cards, and the supply."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.display.ids import ability_card, hand_cards, hero_handle, spell_card
from tablee.games.kingdom_rush.display.team_faces import (
    ability_face,
    hero_now,
    spell_face,
    tower_face,
)
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom
from tablee.kit.memory import remembered
from tablee.kit.scene import Card, Face, Zone, card_ids
from tablee.kit.words import Words


def zones(game: Kingdom, words: Words, reader: int | None) -> Iterator[Zone]:
    for seat in game.seats:
        hand = _towers(game, words, hand_cards(game, seat))
        if seat == reader:
            hand += (*_hero_cards(game, words, seat), *_spells(game, words))
            yield Zone(f"hand{seat}", words("zone.hand"), "hand", icon("sign", "hand"), len(hand), hand, seat)
        elif hand:
            yield Zone(
                f"hand{seat}", words("zone.towers"), "row", icon("sign", "hand"), len(hand), hand, seat
            )
        id = f"incoming{seat}"
        if cards := _towers(game, words, card_ids(id, game.players[seat].incoming)):
            yield Zone(id, words("zone.incoming"), "row", icon("sign", "incoming"), len(cards), cards, seat)
    if reader is None and (spells := _spells(game, words)):
        yield Zone("spells", words("zone.spells"), "pile", icon("sign", "spell"), len(spells), spells)
    prices = tuple([_price(game, tower) for tower in game.supply])
    yield _supply(game.pack, words, tuple(game.supply), tuple(game.supply.values()), prices)


@remembered
def _supply(
    pack: Pack, words: Words, towers: tuple[str, ...], left: tuple[int, ...], prices: tuple[int | None, ...]
) -> Zone:
    stock = tuple(
        Card(f"supply/{tower}", _stocked_face(pack, words, tower, copies, price))
        for tower, copies, price in zip(towers, left, prices, strict=True)
    )
    return Zone("supply", words("zone.supply"), "pile", icon("sign", "supply"), sum(left), stock)


def stocked_face(game: Kingdom, words: Words, tower: str) -> Face:
    """With its price, if it is for sale, and the copies left."""
    return _stocked_face(game.pack, words, tower, game.supply[tower], _price(game, tower))


def _price(game: Kingdom, tower: str) -> int | None:
    card = game.pack.towers[tower]
    return card.price if card.price is not None and game.rules.sells(game, card) else None


@remembered
def _stocked_face(pack: Pack, words: Words, tower: str, left: int, price: int | None) -> Face:
    stats = [stat(words, "supply", left, "K-13", "plain" if left else "bad")]
    if price is not None:
        stats.insert(0, stat(words, "price", price, "K-41", sign="crystals"))
    return replace(tower_face(pack, words, tower), stats=tuple(stats))


def _towers(game: Kingdom, words: Words, named: Iterable[tuple[str, str]]) -> tuple[Card, ...]:
    return tuple(Card(id, tower_face(game.pack, words, tower)) for tower, id in named)


def _spells(game: Kingdom, words: Words) -> tuple[Card, ...]:
    return tuple(Card(spell_card(spell), spell_face(game.pack, words, spell)) for spell in game.spells)


def _hero_cards(game: Kingdom, words: Words, seat: int) -> Iterator[Card]:
    for hero in game.heroes:
        if hero.seat == seat and hero.role != "gone":
            if hero.space == OFF_MAP:
                yield Card(hero_handle(hero), hero_now(game, words, hero))
            for ability in hero.abilities:
                face = ability_face(game.pack, words, ability, ability in hero.exhausted)
                yield Card(ability_card(ability), face)
