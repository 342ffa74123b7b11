"""What a Trade action offers to sell, buy and learn, and why any is out of reach."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.belongings.afflictions import with_token
from tablee.games.euthia.display.belongings.ids import SHOP, sale_id, ware_id
from tablee.games.euthia.display.faces import item_face
from tablee.games.euthia.display.faces.goods import damage_bands
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import price_tag, site_name
from tablee.games.euthia.pack import Pack, goods
from tablee.games.euthia.rules.dice import band_chances
from tablee.games.euthia.rules.outfit import EQUIPMENT_SLOTS, hero_slots
from tablee.games.euthia.rules.trade import Trade, sale_price
from tablee.games.euthia.rules.training import (
    UNVEILING,
    WEAPONS,
    hero_tiles,
    replaced_by,
    tier_reached,
    tuition,
)
from tablee.games.euthia.scenarios.underworld.market import MarketVisit
from tablee.games.euthia.state import Board, Hero, World
from tablee.kit import piles
from tablee.kit.scene import Card, Face, Note, Shop, Stall, card_ids
from tablee.kit.words import Words, decimal


def shop(game: World, words: Words, trade: Trade, offered: Collection[str]) -> Shop:
    hero, offer = game.heroes[trade.seat], trade.offer
    tiles = _tile_shelves(game.pack, hero)
    shelves = {
        "sell": _resources(game.pack, words, hero, offered),
        "offer": _wares(game, words, hero, piles.faces(game.decks[offer].shown), offered),
        "tiles": _lessons(game.pack, words, hero, tiles["tiles"]),
        "stock": _wares(game, words, hero, game.pack.figures.stock[offer], offered),
        "unearned": _lessons(game.pack, words, hero, tiles["unearned"]),
        "weaker": _lessons(game.pack, words, hero, tiles["weaker"]),
    }
    stalls = [
        Stall(words(f"shop.{name}"), cards)
        for name, shelf in shelves.items()
        if (cards := tuple(shelf)) or name == "offer"
    ]
    notes = (Note(words("shop.text"), rule="E-32"),)
    title = words("shop.market") if isinstance(trade, MarketVisit) else site_name(words, offer)
    face = Face(title, icon("site", offer), offer, words("shop.gold", n=hero.gold), notes=notes)
    return Shop(SHOP, face, trade.seat, tuple(stalls))


def is_weaker(pack: Pack, board: Board, key: str) -> bool:
    """Than the weapon that it would replace."""
    old = replaced_by(pack, board, key)
    return bool(old) and pack.items[key].tier < pack.items[old].tier


def _wares(
    game: World, words: Words, hero: Hero, keys: Iterable[str], offered: Collection[str]
) -> Iterator[Card]:
    for key, id in card_ids(SHOP, keys):
        price, why = game.pack.items[key].price, ""
        if price > hero.gold:
            why = words("shop.dear", n=price - hero.gold)
        elif f"buy:{key}" not in offered:
            why = words("shop.gaar" if key == "gaar" else "shop.later")
        face, slot = item_face(game.pack, words, key, hero.name), game.pack.items[key].kind
        if slot in EQUIPMENT_SLOTS and slot not in hero.slots:
            locked = Note(words("shop.locked", slot=slot), icon=icon("do", "unlock"), rule="E-47")
            face = replace(face, notes=(*face.notes[:1], locked, *face.notes[1:]))
        yield _ware(id, face, price_tag(words, price), why, "E-32")


def _resources(pack: Pack, words: Words, hero: Hero, offered: Collection[str]) -> Iterator[Card]:
    """They are only good to sell, and a small screen keeps the sacks behind a tab."""
    for key, n in Counter(hero.sack).items():
        if goods(pack)[key].kind == "resource" and f"sell:{key}" in offered:
            face = item_face(pack, words, key)
            face = replace(face, title=face.title + f" ×{n}" * (n > 1))
            yield Card(sale_id(key), face, badge=price_tag(words, sale_price(pack, key)))


def _tile_shelves(pack: Pack, hero: Hero) -> dict[str, list[str]]:
    """From the highest tier down, which is the one beyond the hero's reputation."""
    horizon = _horizon(pack, hero)
    shelves: dict[str, list[str]] = {"tiles": [], "unearned": [], "weaker": []}
    for key in sorted(hero_tiles(pack)[hero.name], key=lambda key: -pack.items[key].tier):
        if (tier := pack.items[key].tier) <= horizon and key not in hero.board.tiles:
            name = (
                "unearned" if tier == horizon else "weaker" if is_weaker(pack, hero.board, key) else "tiles"
            )
            shelves[name].append(key)
    return shelves


def _horizon(pack: Pack, hero: Hero) -> int:
    return max(tier_reached(pack, hero), hero.unveiled) + 1


def _lessons(pack: Pack, words: Words, hero: Hero, keys: Iterable[str]) -> Iterator[Card]:
    """The price of a veiled tile includes its unveiling."""
    board = hero.board
    for key in keys:
        tier, price, why = pack.items[key].tier, tuition(pack, board, key), ""
        if tier == _horizon(pack, hero):
            why = words("shop.unknown", n=pack.figures.tier_reputation[tier - 1])
        else:
            price += UNVEILING * (tier > hero.unveiled)
            if len(board.tiles) >= hero_slots(pack, hero) and not replaced_by(pack, board, key):
                why = words("shop.full")
            elif short := max(0, price - hero.gold, UNVEILING * (tier > hero.unveiled) - hero.gold):
                why = words("shop.dear", n=short)
        card = _ware(ware_id(key), _tile_face(pack, words, hero, key), price_tag(words, price), why, "E-35")
        yield with_token(words, board, key, card)


def _tile_face(pack: Pack, words: Words, hero: Hero, key: str) -> Face:
    """In place of a weapon's table, which its stat sums up, a comparison with the one that it replaces."""
    face, kind = item_face(pack, words, key, hero.name), pack.items[key].kind
    if kind not in WEAPONS:
        return face

    def mean(weapon: str) -> str:
        rolls = zip(
            damage_bands(pack, weapon, hero.name), band_chances(pack.figures.band_limits), strict=True
        )
        return decimal(words, sum(damage * chance for damage, chance in rolls))

    old = replaced_by(pack, hero.board, key)
    text = words("shop.mean.instead", n=mean(key), old=mean(old)) if old else words("shop.mean", n=mean(key))
    title = words("timing.first" if kind == "first_weapon" else "timing.attack")
    _, *others = face.notes
    return replace(face, notes=(Note(text, title, rule="E-53"), *others))


def _ware(id: str, face: Face, badge: str, refusal: str, rule: str) -> Card:
    if refusal:
        face = replace(face, notes=(*face.notes, Note(refusal, icon=icon("sign", "warning"), rule=rule)))
    return Card(id, face, spent=bool(refusal), badge=badge)
