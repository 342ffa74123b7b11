"""Strike a Risen every round, with the allies' help when it earns another token."""

from collections.abc import Iterator

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.bot.worth import Wants
from tablee.games.euthia.plots import Uprising
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.land import neighbours
from tablee.games.euthia.scenarios.underworld.allies import BEHEMOTH, BEHEMOTH_DAMAGE, GOLEM, ally_cost
from tablee.games.euthia.scenarios.underworld.risen import BROOCH, RISEN, tokens_left


class UnderworldGoals(Goals):
    taste = Taste(strike=4.0, health=0.8)

    def wants(self) -> Wants:
        return {"trophy": (2, 5.0), "gem": (2, 4.5 * (GOLEM in self.game.figures))}

    def tile_worth(self) -> float:
        is_missing = len(self.game.story(Uprising).tokens) < len(RISEN) or BEHEMOTH not in self.game.figures
        return 4.0 if is_missing else 0.2

    def tokens_from(self, name: str, bonus: float) -> float:
        """How many a strike is expected to place."""
        expected, below, left = 0.0, 0, tokens_left(self.game, name)
        for payoff in self.game.pack.risen[name].payoffs:
            tokens = min(left, payoff.tokens)
            expected, below = (
                expected + (tokens - below) * self.prowess.strike_reaches(payoff.least, bonus),
                tokens,
            )
        return expected

    def errands(self) -> Iterator[Errand]:
        game = self.game
        is_helped = BEHEMOTH in game.figures and can_pay(game.pack, self.hero, ally_cost(BEHEMOTH, 0))
        for name in (each for each in RISEN if each in game.figures):
            worth = (12 + 16 * self.tokens_from(name, BEHEMOTH_DAMAGE * is_helped)) * self.urgency(1.3)
            for place in neighbours(game, game.figures[name]):
                if BROOCH not in self.hero.exhausted:
                    yield Errand(BROOCH, place, worth, f"attack_risen:{name}", wounds=4)
                else:
                    yield Errand(name, place, 0.6 * worth, later=True)
