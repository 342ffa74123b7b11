"""Hero tiles and locked slots, which change only during a Trade action (E-35 to E-37, E-46)."""

from bisect import bisect_right

from msgspec.structs import replace

from tablee.engine.steps import Flow
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.belongings import can_lose, lose, refit
from tablee.games.euthia.rules.costs import Pay, payable
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.rules.outfit import EQUIPMENT_SLOTS, HERO_SLOTS, hero_slots, tile_of_kind
from tablee.games.euthia.state import Board, Hero, World
from tablee.kit.content import per_pack
from tablee.kit.picks import Pick, pick

UNVEIL = pick("unveil")
UNVEILING = 1
"""Its price, in gold."""
WEAPONS = ("weapon", "first_weapon")


@per_pack
def hero_tiles(pack: Pack) -> dict[str, list[str]]:
    """Each hero's, by tier."""
    tiles = sorted(pack.items, key=lambda key: pack.items[key].tier)
    tiles = [key for key in tiles if pack.items[key].kind in (*WEAPONS, "ability")]
    return {name: [key for key in tiles if pack.items[key].hero in ("", name)] for name in pack.heroes}


def tier_reached(pack: Pack, hero: Hero) -> int:
    return bisect_right(pack.figures.tier_reputation, hero.reputation)


def replaced_by(pack: Pack, board: Board, key: str) -> str:
    """A weapon takes the place of the old one, which is sold."""
    kind = pack.items[key].kind
    return tile_of_kind(pack, board.tiles, kind) if kind in WEAPONS else ""


def tuition(pack: Pack, board: Board, key: str) -> int:
    """A tile without a price still costs something to have again (E-36)."""
    old = replaced_by(pack, board, key)
    price = max(pack.figures.least_tuition, pack.items[key].price)
    return price - (pack.figures.resale(pack.items[old].price) if old else 0)


def learning(pack: Pack, board: Board, key: str) -> Board:
    old = replaced_by(pack, board, key)
    tiles = tuple(key if each == old else each for each in board.tiles) if old else (*board.tiles, key)
    return replace(board, tiles=tiles)


def unlocking_price(pack: Pack, slot: str) -> int:
    return pack.figures.hero_slot_price if slot in HERO_SLOTS else pack.figures.equipment_slot_price


def keys_to(slot: str) -> tuple[str, str]:
    """The essences that open it."""
    return f"{slot if slot in HERO_SLOTS else 'earth'}_essence", "corrupted_essence"


def training_choices(pack: Pack, hero: Hero) -> list[Pick]:
    board, items = hero.board, pack.items
    has_room = len(board.tiles) < hero_slots(pack, hero)
    choices = [UNVEIL] if hero.gold >= UNVEILING and tier_reached(pack, hero) > hero.unveiled else []
    for key in hero_tiles(pack)[hero.name]:
        if items[key].tier > hero.unveiled:
            break
        if key in board.tiles:
            if items[key].kind != "weapon" and can_lose(pack, hero, key):
                choices.append(pick("forget", key))
        elif (has_room or replaced_by(pack, board, key)) and tuition(pack, board, key) <= hero.gold:
            choices.append(pick("learn", key))
    owned = payable(pack, hero, "essence") if hero.pouch or board.sockets else ()
    for slot in (*HERO_SLOTS, *EQUIPMENT_SLOTS):
        if slot not in hero.slots:
            choices += [pick("unlock", f"{slot}:gold")] * (unlocking_price(pack, slot) <= hero.gold)
            choices += [pick("unlock", f"{slot}:{key}") for key in keys_to(slot) if key in owned]
    return choices


class Unveil(Act):
    verb = "unveil"

    def start(self, game: World) -> None:
        hero = game.heroes[self.seat]
        hero.gold -= UNVEILING
        hero.unveiled = tier_reached(game.pack, hero)
        game.emit("unveiled", "E-35", seat=self.seat, tier=hero.unveiled)


class Learn(Act):
    verb = "learn"

    def start(self, game: World) -> None:
        hero = game.heroes[self.seat]
        price = tuition(game.pack, hero.board, self.name)
        hero.gold -= price
        refit(game, hero, learning(game.pack, hero.board, self.name))
        game.emit("learned", "E-35", seat=self.seat, item=self.name, price=price)


class Forget(Act):
    """A first-strike weapon is sold. An ability brings nothing."""

    verb = "forget"

    def start(self, game: World) -> None:
        hero, item = game.heroes[self.seat], game.pack.items[self.name]
        price = game.pack.figures.resale(item.price) if item.kind in WEAPONS else 0
        hero.gold += price
        lose(game, hero, self.name)
        game.emit("forgot", "E-36", seat=self.seat, item=self.name, price=price)


class Unlock(Act):
    """Named `ring:gold` or `fire:fire_essence`."""

    verb = "unlock"

    def start(self, game: World) -> Flow:
        hero, (slot, payment) = game.heroes[self.seat], self.name.split(":")
        hero.slots.append(slot)
        note_deed(game, self.seat, "unlocked")
        game.emit("unlocked", "E-37", seat=self.seat, slot=slot)
        count = unlocking_price(game.pack, slot) if payment == "gold" else 1
        return self.do(Pay(self.seat, f"{count} {payment}", "E-37"))
