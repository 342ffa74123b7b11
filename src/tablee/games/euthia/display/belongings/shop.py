"""The offer, the stock and the hero tiles of a Trade action, and why any is out of reach."""

from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.belongings.afflictions import with_token
from tablee.games.euthia.display.belongings.ids import SHOP, ware_id
from tablee.games.euthia.display.faces import item_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import site_name
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.outfit import EQUIPMENT_SLOTS, hero_slots
from tablee.games.euthia.rules.trade import Trade
from tablee.games.euthia.rules.training import hero_tiles, replaced_by, tier_reached, tuition
from tablee.games.euthia.scenarios.underworld.market import MarketVisit
from tablee.games.euthia.state import Board, Hero, World
from tablee.kit import piles
from tablee.kit.scene import Card, Face, Note, Shop, Stall, card_ids
from tablee.kit.words import Words


def shop(game: World, words: Words, trade: Trade, offered: Collection[str]) -> Shop:
    hero, offer = game.heroes[trade.seat], trade.offer
    shelves = {"offer": piles.faces(game.decks[offer].shown), "stock": game.pack.figures.stock[offer]}
    stalls = [
        Stall(words(f"shop.{name}"), tuple(_wares(game, words, hero, keys, offered)))
        for name, keys in shelves.items()
    ]
    for name, weaker in (("tiles", False), ("weaker", True)):
        if cards := tuple(_lessons(game, words, hero, weaker=weaker)):
            stalls.append(Stall(words(f"shop.{name}"), cards))
    notes = (Note(words("shop.text"), rule="E-32"),)
    title = words("shop.market") if isinstance(trade, MarketVisit) else site_name(words, offer)
    face = Face(title, icon("site", offer), offer, words("shop.gold", n=hero.gold), notes=notes)
    return Shop(SHOP, face, trade.seat, tuple(stalls))


def price_tag(words: Words, price: int) -> str:
    return words("shop.refund" if price < 0 else "shop.price", n=abs(price))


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


def _lessons(game: World, words: Words, hero: Hero, *, weaker: bool) -> Iterator[Card]:
    """The unveiled from the highest down, then the rest up to one tier beyond the hero's reputation."""
    pack, board, reached = game.pack, hero.board, tier_reached(game.pack, hero)
    horizon = max(reached, hero.unveiled) + 1
    keys = [
        key
        for key in hero_tiles(pack)[hero.name]
        if key not in board.tiles
        and pack.items[key].tier <= horizon
        and is_weaker(pack, board, key) == weaker
    ]
    keys.sort(key=lambda key: (max(pack.items[key].tier, hero.unveiled), -pack.items[key].tier))
    for key in keys:
        tier, price, why = pack.items[key].tier, tuition(pack, board, key), ""
        if tier == horizon:
            why = words("shop.unknown", n=pack.figures.tier_reputation[tier - 1])
        elif tier > hero.unveiled:
            why = words("shop.veiled")
        elif len(board.tiles) >= hero_slots(pack, hero) and not replaced_by(pack, board, key):
            why = words("shop.full")
        elif price > hero.gold:
            why = words("shop.dear", n=price - hero.gold)
        card = _ware(
            ware_id(key), item_face(pack, words, key, hero.name), price_tag(words, price), why, "E-35"
        )
        yield with_token(words, board, key, card)


def _ware(id: str, face: Face, badge: str, refusal: str, rule: str) -> Card:
    if refusal:
        face = replace(face, notes=(*face.notes, Note(refusal, icon=icon("sign", "warning"), rule=rule)))
    return Card(id, face, spent=bool(refusal), badge=badge)
