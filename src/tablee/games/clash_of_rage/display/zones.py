"""The cards round the map: the market, each side's sheet, the reader's hand, and what each seat has won."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from tablee.engine.secrecy import EVERYONE, Pile
from tablee.games.clash_of_rage.display.book_faces import reward_face, role_face
from tablee.games.clash_of_rage.display.card_faces import equipment_face, tactic_face, unit_face
from tablee.games.clash_of_rage.display.icons import icon, stat
from tablee.games.clash_of_rage.display.ids import FORGE_CARD, hand_cards
from tablee.games.clash_of_rage.display.outfits import forging_note
from tablee.games.clash_of_rage.display.sheets import sheet
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.control import sheet_of
from tablee.games.clash_of_rage.rules.equipping import forging_price
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.kit import piles
from tablee.kit.memory import remembered
from tablee.kit.scene import Card, Face, Note, Zone, card_ids, ours
from tablee.kit.words import Words


def zones(game: Realm, words: Words, reader: int | None) -> Iterator[Zone]:
    if game.market and not game.verdict:
        wares = _equipment(game, words, "market", game.market, for_sale=True)
        yield _zone(words, "market", "market", [*wares, *_forge(game, words, reader)])
    if game.loose and game.orders and game.orders.kind == "equip":
        yield _zone(words, "loose", "market", _equipment(game, words, "loose", game.loose))
    if reader is not None and (hand := list(_hand(game, words, reader))):
        yield _zone(words, "hand", "hand", hand, reader)
    yield sheet(game, words, ELVES)
    for seat in game.seats:
        if game.sides[seat].clan and not game.sides[seat].out:
            yield sheet(game, words, seat)
            yield from _belongings(game, words, seat)


def _zone(
    words: Words,
    name: str,
    layout: Literal["market", "hand", "row", "pile"],
    cards: Iterable[Card],
    seat: int | None = None,
) -> Zone:
    listed = tuple(cards)
    return Zone(
        name if seat is None else f"{name}{seat}",
        words(f"zone.{name}"),
        layout,
        icon("sign", "cards"),
        len(listed),
        listed,
        seat,
    )


def _equipment(
    game: Realm, words: Words, zone: str, pile: Pile, *, for_sale: bool = False
) -> tuple[Card, ...]:
    return _wares(game.pack, words, zone, tuple(piles.faces(pile)), for_sale)


@remembered
def _wares(pack: Pack, words: Words, zone: str, cards: tuple[str, ...], for_sale: bool) -> tuple[Card, ...]:
    named = card_ids(zone, filter(None, cards))
    return tuple(Card(id, equipment_face(pack, words, card, for_sale=for_sale)) for card, id in named)


def _forge(game: Realm, words: Words, reader: int | None) -> Iterator[Card]:
    """The legendary deck, which tells the reader what it would take to draw from it."""
    if not game.rules.allows_forging:
        return
    price, notes = None, []
    if reader is not None and not game.sides[reader].out:
        price, notes = forging_price(game, reader), [forging_note(game, words, reader)]
    face = Face(
        words("forging"),
        icon("sign", "forge"),
        "legendary",
        words("forging.left", n=len(game.legendaries)),
        (stat(words, "crystals", game.pack.figures.forging_prices[0] if price is None else price, "C-19"),),
        tuple(notes),
        (Note(words("card.legendary"), rule="C-19"), ours(words, "cards", "C-19")),
    )
    yield Card(FORGE_CARD, face)


def _hand(game: Realm, words: Words, seat: int) -> Iterator[Card]:
    side = game.sides[seat]
    if not game.verdict:
        yield from (
            Card(id, tactic_face(game.pack, words, side.clan, card)) for card, id in hand_cards(game, seat)
        )
    for card in side.tactic:
        if card.known != EVERYONE:
            face = tactic_face(game.pack, words, side.clan, card.face)
            yield Card("hand/chosen", replace(face, title=words("tactic.chosen", card=face.title)))
    yield from (Card("hand/role", role_face(game, words, card.face)) for card in side.role)


def _belongings(game: Realm, words: Words, seat: int) -> Iterator[Zone]:
    """Only what every seat has seen."""
    side, pack = game.sides[seat], game.pack

    def shown(pile: Pile) -> list[str]:
        return [card.face for card in pile if card.known == EVERYONE]

    trophies = [
        unit_face(
            pack, words, game.sides[each.owner].clan, each.kind, sheet_of(game, each.owner).units[each.kind]
        )
        for each in side.trophies
    ]
    held = {
        "tactic": [tactic_face(pack, words, side.clan, card) for card in shown(side.tactic)],
        "role": [role_face(game, words, card) for card in shown(side.role)],
        "rewards": [reward_face(pack, words, key) for key in side.rewards],
        "trophies": trophies,
        "kept": [equipment_face(pack, words, card) for card in shown(side.kept)],
        "aside": [equipment_face(pack, words, card) for card in shown(side.aside)],
        "played": [tactic_face(pack, words, side.clan, card) for card in shown(side.discards)],
    }
    for name, faces in held.items():
        if faces:
            cards = [Card(f"{name}{seat}/{n}", face) for n, face in enumerate(faces)]
            yield _zone(words, name, "pile" if name in ("aside", "played") else "row", cards, seat)
