"""Recruiting and reinforcing, by the population token or by an effect (H-40, H-42)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Resources, Tier
from tablee.games.homm3.rules.adventure.aside import aside_options, use_aside
from tablee.games.homm3.rules.adventure.realm import built, dwellings, realm_of, units_of
from tablee.games.homm3.rules.factions import rosters
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.rules.resources import NOTHING, covers, less, pay
from tablee.games.homm3.state import NO_UNIT, Heroes, Unit, UnitId

PAY = pick("pay")


def reinforcing_price(game: Heroes, unit: Unit, *, halved: bool = False) -> Resources:
    """Halving rounds the gold down, and leaves the rest."""
    price = game.pack.units[unit.card].reinforce or NOTHING
    return Resources(price.gold // 2, price.materials, price.valuables) if halved else price


def total_discount(game: Heroes, seat: int) -> int:
    """The gold of every discount that the seat has set aside."""
    return sum(effect.discount for *_, effect in aside_options(game, seat, lambda e: e.discount))


def can_pay_for_unit(game: Heroes, seat: int, price: Resources) -> bool:
    return covers(game.players[seat].stock, less(price, Resources(gold=total_discount(game, seat))))


def few_units(game: Heroes, seat: int, tiers: tuple[Tier, ...] | list[Tier]) -> list[Unit]:
    return [u for u in units_of(game, seat) if u.side == "few" and game.pack.units[u.card].tier in tiers]


def half_price_units(game: Heroes, seat: int, tiers: tuple[Tier, ...]) -> list[Unit]:
    units = few_units(game, seat, tiers)
    return [
        unit for unit in units if can_pay_for_unit(game, seat, reinforcing_price(game, unit, halved=True))
    ]


def purchases(game: Heroes, seat: int) -> list[Pick]:
    """What the population token can buy now."""
    tiers = dwellings(game, seat)
    if not tiers or realm_of(game, seat).population == "spent":
        return []
    owned, cards = [unit.card for unit in units_of(game, seat)], game.pack.units
    choices = [
        pick("recruit", id)
        for id in rosters(game.pack)[game.players[seat].faction]
        if cards[id].tier in tiers and id not in owned and can_pay_for_unit(game, seat, cards[id].recruit)
    ]
    if built(game, seat, "citadel"):
        choices += [
            pick("reinforce", unit=unit.id)
            for unit in few_units(game, seat, tiers)
            if can_pay_for_unit(game, seat, reinforcing_price(game, unit))
        ]
    return choices


def recruit(game: Heroes, seat: int, card: str) -> "BuyUnit":
    return BuyUnit(seat, card, game.pack.units[card].recruit)


def reinforce_at(unit: Unit, price: Resources) -> "BuyUnit":
    return BuyUnit(unit.seat, unit.card, price, unit.id)


class BuyUnit(Step):
    """The seat may first use set-aside discounts, and must if it is short."""

    seat: int
    card: str
    price: Resources
    unit: UnitId = NO_UNIT
    """The one to reinforce."""

    def start(self, game: Heroes) -> Flow:
        return self.ask("discount", self.seat, self.ways, then=self.picked, public=True)

    def ways(self, game: Heroes, seat: int) -> list[Pick]:
        discounts = aside_options(game, seat, lambda effect: effect.discount and self.price.gold)
        choices = [pick("discount", card, option) for card, option, _ in discounts]
        return choices + [PAY] * covers(game.players[seat].stock, self.price)

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice is not PAY:
            self.price = less(self.price, Resources(gold=use_aside(game, self.seat, choice).discount))
            return self.start(game)
        if self.unit == NO_UNIT:
            side = next(iter(game.pack.units[self.card].sides))
            game.units.append(Unit(len(game.units), self.seat, self.card, side))
            pay(game, self.seat, self.price, "recruited", "H-40", unit=game.units[-1].id)
        else:
            game.units[self.unit].side = "pack"
            pay(game, self.seat, self.price, "pack_bought", "H-40", unit=self.unit)
        return None


class ReinforceOne(Step):
    """By an effect, which needs no dwelling, Citadel or token. One that costs something may be declined."""

    seat: int
    tiers: tuple[Tier, ...]
    is_free: bool

    def start(self, game: Heroes) -> Flow:
        units = (few_units if self.is_free else half_price_units)(game, self.seat, self.tiers)
        question = "free_reinforce" if self.is_free else "half_reinforce"
        return self.do(PickUnit(self.seat, question, ids(units), optional=not self.is_free), then=self.picked)

    def picked(self, game: Heroes, unit: Unit | None = None) -> Flow:
        if unit is None:
            return None
        return self.do(
            reinforce_at(unit, NOTHING if self.is_free else reinforcing_price(game, unit, halved=True))
        )
