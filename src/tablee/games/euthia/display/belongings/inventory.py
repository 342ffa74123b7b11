"""A hero board as an inventory (E-45 to E-52)."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from tablee.games.euthia.display.belongings.afflictions import with_token
from tablee.games.euthia.display.belongings.ids import berth_id, card_id, inventory_id, rack_id
from tablee.games.euthia.display.belongings.purse import coins, purse
from tablee.games.euthia.display.faces import familiar_face, hero_face, item_face, servant_face
from tablee.games.euthia.display.faces.heroes import health_of
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack import Pack, goods
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.outfit import (
    EQUIPMENT_SLOTS,
    HERO_SLOTS,
    hero_slots,
    outfit_of,
    tile_of_kind,
)
from tablee.games.euthia.rules.training import unlocking_price
from tablee.games.euthia.rules.uses import FAMILIAR
from tablee.games.euthia.scenarios.head_hunter.vial import VIAL
from tablee.games.euthia.state import Board, World
from tablee.kit.memory import remembered
from tablee.kit.scene import Berth, Card, Inventory, Rack, Socket, card_ids
from tablee.kit.words import Words


class _Holdings(NamedTuple):
    """All that a hero's racks show."""

    name: str
    board: Board
    slots: tuple[str, ...]
    tile_slots: int
    sacks: int
    working: tuple[str, ...]
    sack: tuple[str, ...]
    pouch: tuple[str, ...]
    servants: tuple[int, ...]
    familiar: tuple[str, str] | None
    """Its kind and its alignment."""
    exhausted: tuple[str, ...]
    tome: int
    has_better_vial: bool


def inventory(game: World, words: Words, seat: int) -> Inventory:
    hero = game.heroes[seat]
    return Inventory(
        seat,
        hero_face(game.pack, words, hero.name),
        health_of(game.pack, words, hero),
        purse(game, words, seat),
        tuple(coins(game, words, seat)),
        _racks(game.pack, words, seat, _holdings(game, seat)),
        inventory_id(seat),
    )


def _holdings(game: World, seat: int) -> _Holdings:
    hero = game.heroes[seat]
    outfit = outfit_of(game.pack, hero)
    return _Holdings(
        name=hero.name,
        board=hero.board,
        slots=tuple(hero.slots),
        tile_slots=hero_slots(game.pack, hero),
        sacks=outfit.sacks,
        working=tuple(outfit.working),
        sack=tuple(hero.sack),
        pouch=tuple(sorted(hero.pouch)),
        servants=tuple(hero.servants),
        familiar=(hero.familiar.kind, hero.familiar.alignment) if hero.familiar else None,
        exhausted=tuple(hero.exhausted),
        tome=hero.tome,
        has_better_vial=isinstance(game.plot, HydraHunt) and bool(game.plot.upgraded[seat]),
    )


@remembered
def _racks(pack: Pack, words: Words, seat: int, holdings: _Holdings) -> tuple[Rack, ...]:
    shelves = _Shelves(pack, words, seat, holdings)
    return (
        Rack(words("rack.worn"), "worn", tuple(shelves.equipment())),
        Rack(words("rack.tiles"), "slots", tuple(shelves.tiles())),
        Rack(words("rack.extras"), "slots", tuple(shelves.extras())),
        Rack(words("rack.sacks"), "sacks", tuple(shelves.sacks())),
        Rack(words("rack.pouch"), "loose", tuple(shelves.pouch())),
    )


class _Shelves:
    def __init__(self, pack: Pack, words: Words, seat: int, holdings: _Holdings) -> None:
        self.pack, self.words, self.seat, self.hero = pack, words, seat, holdings

    def equipment(self) -> Iterator[Berth]:
        for slot in EQUIPMENT_SLOTS:
            key = tile_of_kind(self.pack, self.hero.board.worn, slot)
            yield self._slot(slot, self._in_force(key) if key else None)

    def tiles(self) -> Iterator[Berth]:
        label = self.words("berth.tile")
        for n, key in zip_longest(range(self.hero.tile_slots), self.hero.board.tiles):
            card = self._in_force(key) if key else None
            yield Berth(berth_id(self.seat, f"tile{n}"), label, icon("slot", "hero"), card)
        yield from (self._slot(slot, None) for slot in HERO_SLOTS if slot not in self.hero.slots)

    def extras(self) -> Iterator[Berth]:
        """What is in force and fills no slot."""
        pack, words, hero = self.pack, self.words, self.hero
        cards = [self._in_force(key) for key in hero.working if pack.items[key].kind == "set"]
        if hero.familiar:
            face = familiar_face(pack, words, *hero.familiar)
            cards.append(Card(card_id(self.seat, "board", FAMILIAR), face, spent=FAMILIAR in hero.exhausted))
        for level, n in Counter(hero.servants).items():
            id, face = card_id(self.seat, "board", f"servant{level}"), servant_face(pack, words, level)
            is_spent = hero.exhausted.count(f"servant{level}_attack") >= n
            cards.append(Card(id, face, spent=is_spent, badge=f"×{n}" * (n > 1)))
        return map(self._holding, cards)

    def sacks(self) -> Iterator[Berth]:
        label, carried = self.words("berth.sack"), card_ids(rack_id(self.seat, "sack"), self.hero.sack)
        board = self.hero.board
        cards = [
            with_token(
                self.words,
                board,
                key,
                self._card(key, id, has_socket=key not in board.worn and id.endswith("/0")),
            )
            for key, id in carried
        ]
        for n, card in zip_longest(range(max(self.hero.sacks, len(cards))), cards):
            yield Berth(berth_id(self.seat, f"sack{n}"), label, icon("slot", "sack"), card)

    def pouch(self) -> Iterator[Berth]:
        stones = card_ids(rack_id(self.seat, "pouch"), self.hero.pouch)
        return (self._holding(self._card(key, id)) for key, id in stones)

    def _slot(self, slot: str, card: Card | None) -> Berth:
        is_locked, label = slot not in self.hero.slots, self.words(f"slot.{slot}")
        if is_locked:
            essence = slot if slot in HERO_SLOTS else "earth"
            label = self.words(f"berth.locked.{essence}", slot=label, n=unlocking_price(self.pack, slot))
        return Berth(berth_id(self.seat, slot), label, icon("slot", slot), card, is_locked)

    def _holding(self, card: Card) -> Berth:
        assert card.face is not None
        return Berth(berth_id(self.seat, card.id), card.face.title, card.face.icon, card)

    def _in_force(self, key: str) -> Card:
        card = self._card(key, card_id(self.seat, "board", key), has_socket=True)
        badge = str(self.hero.tome) if key == "tome" else ""
        if key == VIAL and self.hero.has_better_vial:
            badge = "+1"
        card = replace(card, spent=key in self.hero.exhausted, badge=badge)
        return with_token(self.words, self.hero.board, key, card)

    def _card(self, key: str, id: str, *, has_socket: bool = False) -> Card:
        face = item_face(self.pack, self.words, key, self.hero.name)
        if not (has_socket and goods(self.pack)[key].socket):
            return Card(id, face)
        gem = None
        if stone := dict(self.hero.board.sockets).get(key):
            gem = replace(
                self._card(stone, card_id(self.seat, "socket", key)), spent=stone in self.hero.exhausted
            )
        return Card(id, face, (Socket(self.words("berth.socket"), icon("sign", "socket"), gem),))
