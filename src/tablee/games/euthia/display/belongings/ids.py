"""The ids of the berths and cards of an inventory and of the shop."""

from tablee.games.euthia.rules.uses import FAMILIAR
from tablee.games.euthia.state import Hero

SHOP = "shop"


def inventory_id(seat: int) -> str:
    return f"inventory:{seat}"


def berth_id(seat: int, name: object) -> str:
    return f"berth:{seat}:{name}"


def rack_id(seat: int, rack: str) -> str:
    return f"{rack}:{seat}"


def card_id(seat: int, rack: str, key: str) -> str:
    """Of the first copy. A set gem is named for its host."""
    return f"{rack_id(seat, rack)}/{key}/0"


def ware_id(key: str) -> str:
    return f"{SHOP}/{key}/0"


def sale_id(key: str) -> str:
    """Of a hero's own resource, where the shop shows it."""
    return f"sale/{key}/0"


def wish_id(seat: int, key: str) -> str:
    """Of what may be asked of that team-mate."""
    return card_id(seat, "goods", key)


def owned_ids(seat: int, hero: Hero, key: str) -> list[str]:
    """Every copy among those that a hero would part with first: the loose ones, else a set or worn one."""
    for rack, keys in (("sack", hero.sack), ("pouch", hero.pouch)):
        if key in keys:
            return [f"{rack_id(seat, rack)}/{key}/{n}" for n in range(keys.count(key))]
    hosts = [host for host, stone in hero.board.sockets if stone == key]
    return [card_id(seat, "socket", host) for host in hosts] or [card_id(seat, "board", key)]


def source_ids(seat: int, hero: Hero, key: str, working: tuple[str, ...]) -> list[str]:
    """The cards that give a use."""
    if key == FAMILIAR or key.startswith("servant"):
        return [card_id(seat, "board", key.partition("_")[0])]
    if key.startswith("tome_"):
        return [card_id(seat, "board", "tome")]
    if key not in working or key.endswith("_essence"):
        return owned_ids(seat, hero, key)
    hosts = [host for host, stone in hero.board.sockets if stone == key and host in working]
    return [card_id(seat, "socket", host) for host in hosts] or [card_id(seat, "board", key)]
