"""Find the three ritual hexes, and share out the buying of their gems and essences."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.worth import Wants
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.void import RITES
from tablee.games.euthia.plots import Rites
from tablee.games.euthia.rules.costs import payable
from tablee.games.euthia.rules.deeds import stones
from tablee.games.euthia.scenarios.void.rites import lacks, needs_of, welcome
from tablee.kit.picks import Pick


class RiteGoals(Goals):
    @cached_property
    def _orders(self) -> dict[str, tuple[Hex, int]]:
        """Where each stone should go, and how many: the team's cheapest way. A hidden hex has no name yet."""
        pack, needs = self.game.pack, needs_of(self.game)
        altars = {place: list(each) for place, each in self.game.story(Rites).altars.items()}
        altars |= {str(n): [] for n in range(len(altars), RITES)}
        owned, orders = Counter(key for hero in self.game.heroes for key in stones(hero)), {}
        for place in altars:
            for kind, n in lacks(pack, needs, altars[place]).items():
                keys = [key for key in welcome(pack, needs, altars, place) if pack.items[key].kind == kind]
                if keys:
                    key = min(keys, key=lambda key: (pack.items[key].price > 5, -min(n, owned[key])))
                    altars[place].append(key)
                    orders[key] = place, n
        return orders

    def wants(self) -> Wants:
        theirs = Counter(key for mate in self.mates for key in stones(mate.hero))
        worth = 3.0 + 1.1 * self.game.round
        return {
            key: (max(n - theirs[key], min(n, stones(self.hero).count(key))), worth)
            for key, (_, n) in self._orders.items()
        }

    def tile_worth(self) -> float:
        return 0.5 if len(self.game.story(Rites).altars) == RITES else 2.5

    def errands(self) -> Iterator[Errand]:
        for key, (place, n) in self._orders.items():
            if held := min(n, len(payable(self.game.pack, self.hero, key))):
                yield Errand(key, place, held * (2.0 + 0.9 * self.game.round), f"enshrine:{key}")

    def opening(self, choices: dict[str, Pick]) -> list[str]:
        here = (f"enshrine:{key}" for key, (place, _) in self._orders.items() if place == self.hero.hex)
        return [each for each in here if each in choices][:1]
