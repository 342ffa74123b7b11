"""What a hero board adds up to (E-45 to E-52)."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple, get_args

from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import Bands, Item, Slot
from tablee.games.euthia.state import Board, Hero
from tablee.games.euthia.vocabulary import amount
from tablee.kit.content import per_pack

HERO_SLOTS = ("fire", "water", "air")
"""Those that begin locked."""
EQUIPMENT_SLOTS: tuple[str, ...] = get_args(Slot)
CROSSED_ITEM = "crossed_item"
"""Against a dragon, only hero tiles may bear the crossed-out dragon (E-70, S-153)."""


class Use(NamedTuple):
    """An effect that a hero may choose to use, and what that costs."""

    key: str
    timing: str
    effects: str
    cost: Literal["exhaust", "discard", "tome", "servant"]
    tags: tuple[str, ...] = ()


class Outfit(NamedTuple):
    max_health: int
    sacks: int
    roll: int
    extra: int
    block: int
    weapon: Bands
    clovers: Bands
    first_weapon: Bands | None
    uses: tuple[Use, ...]
    set_pieces: int
    working: tuple[str, ...]
    """All that is in force: tiles, equipment, gems and the bonuses of sets."""


def outfit_of(pack: Pack, hero: Hero, board: Board | None = None) -> Outfit:
    """With the board that they have, or with another."""
    return _outfits(pack)(hero.name, board or hero.board)


@per_pack
def _outfits(pack: Pack) -> Callable[[str, Board], Outfit]:
    return lru_cache(maxsize=1 << 10)(partial(_add_up, pack))


def cursed_roll(roll: int, curses: int) -> int:
    """With so many Cursed Ability tokens on the board (S-177)."""
    return roll - curses


def dented_sacks(modifier: int, dents: int) -> int:
    """With so many Damaged Armour tokens on worn pieces (S-178)."""
    return modifier - dents


def _add_up(pack: Pack, name: str, board: Board) -> Outfit:
    sheet, items = pack.heroes[name], pack.items
    cursed = [key for key in board.tiles if key in board.cursed]
    sound = [key for key in board.worn if key not in board.damaged]
    working = [*(key for key in board.tiles if key not in cursed), *sound]
    for host, stone in board.sockets:
        if (host in sound or host in board.tiles) and (stone not in working or "stacks" in items[stone].tags):
            working.append(stone)
    sets = Counter(items[key].set for key in sound if items[key].set)
    working += [key for key, pieces in sets.items() if pieces >= pack.figures.set_pieces]

    def total(verb: str) -> int:
        return sum(amount(items[key].passive, verb) for key in working)

    bands = {items[key].kind: items[key].bands for key in board.tiles}
    style = pack.styles[sheet.style]
    a, b, c, d = map(sum, zip(bands["weapon"] or (), style.damage, strict=True))
    return Outfit(
        sheet.health + total("maxhp"),
        max(1, pack.figures.sacks + dented_sacks(total("sacks"), len(board.worn) - len(sound))),
        cursed_roll(total("roll"), len(cursed)),
        total("extra"),
        total("block"),
        (a, b, c, d),
        style.clovers,
        bands.get("first_weapon"),
        tuple(use_of(key, items[key]) for key in working if items[key].use and not is_consumed(items[key])),
        max(sets.values(), default=0),
        tuple(working),
    )


def knows(hero: Hero, ability: str) -> bool:
    """It is learned, and not cursed."""
    return ability in hero.board.tiles and ability not in hero.board.cursed


def is_consumed(item: Item) -> bool:
    return item.kind in ("potion", "scroll", "knife", "essence")


def use_of(key: str, item: Item) -> Use:
    tags = (*item.tags, CROSSED_ITEM) if "crossed" in item.tags and item.kind != "ability" else item.tags
    return Use(key, item.timing, item.use, "discard" if is_consumed(item) else "exhaust", tags)


def hero_slots(pack: Pack, hero: Hero) -> int:
    return pack.figures.hero_slots + sum(slot in hero.slots for slot in HERO_SLOTS)


def tile_of_kind(pack: Pack, keys: tuple[str, ...], kind: str) -> str:
    """Such as the weapon among a board's tiles, or the ring among what is worn. Empty if there is none."""
    return next((key for key in keys if pack.items[key].kind == kind), "")
