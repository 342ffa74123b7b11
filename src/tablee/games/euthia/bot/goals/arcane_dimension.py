"""Scout the Dimension, breach its Barrier, and go for Brasath when the odds are good or time is short."""

from collections.abc import Iterator

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.goals.forays import Forays
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.bot.worth import Wants
from tablee.games.euthia.hexes import is_abroad
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.land import distances
from tablee.games.euthia.scenarios.arcane_dimension.herald import CALLING_ACTIONS, HERALD, HERALD_REACH
from tablee.kit.picks import Pick


class ArcaneGoals(Goals):
    taste = Taste(strike=0.5, health=1.0)

    def wants(self) -> Wants:
        worth = 2.0 + 0.7 * self.game.round
        return {"amethyst": (1, worth + 0.5), "common_gem": (3, worth), "silver": (2, 2.0)}

    def errands(self) -> Iterator[Errand]:
        game = self.game
        if HERALD not in game.figures or HERALD in game.turn.done:
            return
        worth = Forays(self).crossing().worth
        # Past the Barrier, the Combat action is for Brasath.
        actions = ("trade",) if self.seat in game.story(Arcana).breached else CALLING_ACTIONS
        for place in distances(game, game.figures[HERALD], HERALD_REACH):
            yield from (Errand(HERALD, place, worth, f"call:{each}", each, is_risky=True) for each in actions)

    def opening(self, choices: dict[str, Pick]) -> list[str]:
        if is_abroad(self.hero.hex):
            return [Forays(self).going_on().choice]
        if HERALD in self.game.turn.done and (crossing := Forays(self).crossing()).worth > 0:
            return [crossing.choice]
        return []
