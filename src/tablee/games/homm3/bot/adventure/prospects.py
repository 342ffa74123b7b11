"""The army that a town could still field by the final battle, which is the measure of everything else."""

from collections.abc import Iterator
from typing import NamedTuple

from tablee.games.homm3.bot.worth import fresh_worth
from tablee.games.homm3.pack import Building, Resources
from tablee.games.homm3.rules.adventure.calendar import round_kind
from tablee.games.homm3.rules.adventure.realm import adventure_of, income, realm_of, units_of
from tablee.games.homm3.rules.adventure.recruiting import total_discount
from tablee.games.homm3.rules.factions import rosters, towns
from tablee.games.homm3.rules.resources import NOTHING, added, less
from tablee.games.homm3.state import Heroes

MATERIALS, VALUABLES = 3.0, 6.0
"""In gold. A step of income trades them at 2.5 and 5, and counting on luck for them costs a little more."""
RAISE, CARD = 5.0, 3.0
"""The gold that a step of income brings in a resource round, and that an Adventure card tends to."""
UNBUILT = 0.5
"""The risk in each building that is only planned."""
IN_HAND = 0.05
"""The share of its worth that a unit gains by being bought already."""


class Estate(NamedTuple):
    stock: Resources
    income: Resources
    buildings: tuple[str, ...]
    units: tuple[tuple[str, str], ...]
    """Each card and its side."""
    builds: int
    """How many more buildings there is time for."""


class Prospects:
    """Future raises and cards are a purse that buys any resource, so a plan need not say when it pays."""

    def __init__(self, game: Heroes, seat: int) -> None:
        adventure, realm, player = adventure_of(game), realm_of(game, seat), game.players[seat]
        self.pack, self.faction, self.most_units = game.pack, player.faction, game.scenario.most_units
        later = [round_kind(n) for n in range(adventure.round + 1, adventure.last_round + 1)]
        self.rounds, self.incomes = len(later), later.count("resource")
        raises = [later[n:].count("resource") + 0.5 for n, kind in enumerate(later) if kind == "astrologer"]
        self.windfalls = RAISE * sum(raises) + CARD * max(0, self.rounds - 1)
        self.may_recruit = self.rounds > 0 or realm.population != "spent"
        self.discounts = total_discount(game, seat)
        units = tuple((unit.card, unit.side) for unit in units_of(game, seat))
        self.now = Estate(
            player.stock, income(game, seat), player.buildings, units, self.rounds + realm.may_build
        )
        self._worths: dict[Estate, float] = {}

    def gain(self, estate: Estate) -> float:
        """Over things as they are."""
        return self._worth(estate) - self._worth(self.now)

    def _worth(self, estate: Estate) -> float:
        if estate not in self._worths:
            owned = sum(fresh_worth(self.pack, *unit) for unit in estate.units)
            best = max(self._follow(estate, plan) for plan in self._plans(estate))
            self._worths[estate] = best + IN_HAND * owned
        return self._worths[estate]

    def _plans(self, estate: Estate) -> Iterator[list[Building]]:
        """What is left to build, for each height of dwellings, with and without the Citadel."""
        left = [
            self.pack.buildings[id] for id in towns(self.pack)[self.faction] if id not in estate.buildings
        ]
        dwellings = [each for each in left if each.kind == "dwelling"]
        citadel = [each for each in left if each.kind == "citadel"]
        for count in range(len(dwellings) + 1):
            plans = (dwellings[:count], dwellings[:count] + citadel)[: 1 + len(citadel)]
            yield from (plan for plan in plans if len(plan) <= estate.builds)

    def _follow(self, estate: Estate, plan: list[Building]) -> float:
        purse = _Purse(self._wealth(estate), self.windfalls)
        if not all(purse.buy(building.cost) for building in plan):
            return -1.0
        town = [*(self.pack.buildings[id] for id in estate.buildings), *plan]
        purse.gold += self.discounts
        army, is_sated = (
            self._recruit(purse, estate, town) if self.may_recruit else (list(estate.units), True)
        )
        worths = sorted((fresh_worth(self.pack, *unit) for unit in army), reverse=True)
        # Gold left over may yet grow into a unit, or else buy a card.
        rate = 0.01 if not self.rounds else 0.06 if is_sated else 0.25
        spare = rate * purse.gold + 0.01 * (purse.materials + 3 * purse.valuables)
        return sum(worths[: self.most_units]) + spare - UNBUILT * len(plan)

    def _wealth(self, estate: Estate) -> Resources:
        wealth = estate.stock
        rewards = [self.pack.buildings[id].effects.get("resource_round") for id in estate.buildings]
        gains = [gain for r in rewards if r for gain in r.gains or r.one_of[0].gains]
        each_time = added(estate.income, Resources(gold=sum(gain.gold for gain in gains)))
        for _ in range(self.incomes):
            wealth = added(wealth, each_time)
        return wealth

    def _recruit(
        self, purse: "_Purse", estate: Estate, town: list[Building]
    ) -> tuple[list[tuple[str, str]], bool]:
        """The army after buying the best value first, and whether nothing was left to buy."""
        tiers, has_citadel = [each.tier for each in town], any(each.kind == "citadel" for each in town)
        sides = dict(estate.units)
        wishes: list[tuple[float, str, str, str, Resources]] = []
        for id in rosters(self.pack)[self.faction]:
            card, few = self.pack.units[id], fresh_worth(self.pack, id, "few")
            if card.tier in tiers and id not in sides:
                wishes.append((few / _in_gold(card.recruit), id, "", "few", card.recruit))
            if card.tier in tiers and has_citadel and sides.get(id) != "pack" and card.reinforce:
                value = min(
                    (fresh_worth(self.pack, id, "pack") - few) / _in_gold(card.reinforce),
                    few / _in_gold(card.recruit),
                )
                wishes.append((value, id, "few", "pack", card.reinforce))
        bought = 0
        for _, id, before, after, price in sorted(wishes, key=lambda wish: -wish[0]):
            if sides.get(id, "") == before and purse.buy(price):
                sides[id], bought = after, bought + 1
        # A second copy of a neutral card is lost in the dict, and is rare enough not to matter.
        return list(sides.items()), bought == len(wishes)


def _in_gold(price: Resources) -> float:
    return max(0.5, price.gold + MATERIALS * price.materials + VALUABLES * price.valuables)


class _Purse:
    def __init__(self, sure: Resources, windfalls: float) -> None:
        self.gold, self.materials, self.valuables = sure.gold + windfalls, sure.materials, sure.valuables
        self._windfalls = windfalls

    def buy(self, price: Resources) -> bool:
        short = less(price, Resources(price.gold, self.materials, self.valuables))
        hoped = 0.0 if short == NOTHING else _in_gold(short)
        if hoped > self._windfalls or hoped + price.gold > self.gold:
            return False
        self._windfalls -= hoped
        self.gold -= hoped + price.gold
        self.materials -= price.materials - short.materials
        self.valuables -= price.valuables - short.valuables
        return True
