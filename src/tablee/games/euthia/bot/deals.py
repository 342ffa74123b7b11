"""What a hero would gain by each thing that could be bought, learned or sold."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.bot.goals.base import Deal, Goals
from tablee.games.euthia.bot.strength import might
from tablee.games.euthia.pack import goods
from tablee.games.euthia.rules.belongings import health_with, lacking, wearing
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.outfit import EQUIPMENT_SLOTS, HERO_SLOTS, hero_slots
from tablee.games.euthia.rules.training import (
    hero_tiles,
    keys_to,
    learning,
    replaced_by,
    tuition,
    unlocking_price,
)
from tablee.games.euthia.state import Board


class Shopper:
    def __init__(self, goals: Goals) -> None:
        self._goals, self._pack, self._hero = goals, goals.game.pack, goals.hero
        self._might = self._weigh(goals.hero.board)

    def _weigh(self, board: Board) -> float:
        return might(self._pack)(self._hero.name, board, self._goals.taste)

    def gain(self, board: Board) -> float:
        return self._weigh(board) - self._might

    def _unlocking(self, slots: list[str]) -> tuple[int, str]:
        """The price and the choice that open one of these."""
        for slot in slots:
            for key in keys_to(slot):
                if key in self._hero.pouch and not self._goals.appraiser.need(key, 0):
                    return 0, f"unlock:{slot}:{key}"
        return unlocking_price(self._pack, slots[0]), f"unlock:{slots[0]}:gold"

    def lessons(self, tier: int) -> Iterator[Deal]:
        pack, hero, board = self._pack, self._hero, self._hero.board
        locked = [slot for slot in HERO_SLOTS if slot not in hero.slots]
        spare = [key for key in board.tiles if pack.items[key].kind == "ability"]
        spare = [key for key in spare if health_with(pack, hero, lacking(board, key)) > 0]
        weakest = max(spare, key=lambda key: self._weigh(lacking(board, key)), default="")
        for key in hero_tiles(pack)[hero.name]:
            item, old = pack.items[key], replaced_by(pack, board, key)
            if item.tier > tier or key in board.tiles or (item.bands and not self._is_next_weapon(key, tier)):
                continue
            is_veiled = item.tier > hero.unveiled
            gain, price = self.gain(learning(pack, board, key)), tuition(pack, board, key) + is_veiled
            lesson = (*["unveil"] * is_veiled, f"learn:{key}")
            if old or len(board.tiles) < hero_slots(pack, hero):
                yield Deal(gain, price, lesson)
                continue
            if locked:
                fee, unlock = self._unlocking(locked)
                yield Deal(gain, price + fee, (unlock, *lesson))
            if weakest:
                gain = self.gain(learning(pack, lacking(board, weakest), key))
                yield Deal(gain - 1, price, (f"forget:{weakest}", *lesson))

    def _is_next_weapon(self, key: str, tier: int) -> bool:
        """It beats the hero's, and no better one is within their means: a weapon sells for only half."""
        pack, board = self._pack, self._hero.board
        item, old = pack.items[key], replaced_by(pack, board, key)
        purse = self._hero.gold - 1 if item.kind == "weapon" else self._hero.gold // 2
        return not (old and pack.items[old].tier >= item.tier) and not any(
            other.kind == item.kind and item.tier < other.tier <= tier and tuition(pack, board, each) <= purse
            for each, other in ((each, pack.items[each]) for each in hero_tiles(pack)[self._hero.name])
        )

    def wares(self, offer: str) -> Iterator[Deal]:
        pack, hero, goals = self._pack, self._hero, self._goals
        has_room = len(hero.sack) < goals.prowess.outfit.sacks
        yield from goals.deals(offer)
        for key in (*on_display(goals.game, offer), *pack.figures.stock[offer]):
            item = pack.items[key]
            if item.kind in EQUIPMENT_SLOTS:
                if need := goals.appraiser.need(key):
                    yield Deal(need, item.price, (f"buy:{key}",))
                fee, *unlock = (0,) if item.kind in hero.slots else self._unlocking([item.kind])
                yield Deal(
                    self.gain(wearing(pack, hero.board, key)), item.price + fee, (*unlock, f"buy:{key}")
                )
            elif item.kind in ("gem", "essence"):
                yield Deal(max(self.setting(key)[0], goals.appraiser.need(key)), item.price, (f"buy:{key}",))
            elif has_room or item.kind == "gaar":
                yield Deal(goals.appraiser.item(key), item.price, (f"buy:{key}",))

    def setting(self, stone: str) -> tuple[float, str]:
        """The gain of setting a gem or an essence, and the choice."""
        board = self._hero.board
        filled = dict(board.sockets)
        for host in (*board.tiles, *board.worn):
            if self._pack.items[host].socket and host not in filled:
                sockets = (*board.sockets, (host, stone))
                return self.gain(replace(board, sockets=sockets)), f"set:{stone}:{host}"
        return 0.0, ""

    def sales(self) -> Iterator[str]:
        items, appraiser = goods(self._pack), self._goals.appraiser
        for key in self._hero.sack:
            item = items[key]
            if appraiser.need(key, 0):
                continue
            if item.kind == "resource":
                gem = "amethyst" if item.gem == "any" else item.gem
                is_cut = max(self.setting(gem)[0], appraiser.need(gem)) > item.price
                yield f"{'cut' if is_cut else 'sell'}:{key}"
            elif item.kind in EQUIPMENT_SLOTS and self.gain(wearing(self._pack, self._hero.board, key)) < 3:
                yield f"sell:{key}"

    def spare_slots(self) -> Iterator[Deal]:
        """For equipment that is in a sack for want of one."""
        for key in self._hero.sack:
            kind = goods(self._pack)[key].kind
            if kind in EQUIPMENT_SLOTS and kind not in self._hero.slots:
                fee, unlock = self._unlocking([kind])
                yield Deal(self.gain(wearing(self._pack, self._hero.board, key)), fee, (unlock,))
