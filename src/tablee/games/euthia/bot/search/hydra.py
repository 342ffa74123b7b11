"""The Hydra's death pays every rival alike (S-32), so only her rewards are worth a strike (S-78, S-79)."""

from collections.abc import Iterator
from functools import cached_property

from tablee.games.euthia.bot.goals.base import Errand
from tablee.games.euthia.bot.goals.head_hunter import HunterGoals
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.bot.worth import Wants
from tablee.games.euthia.hexes import Hex, around
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.hands import cards_held
from tablee.games.euthia.rules.land import hexes_of, neighbours
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, card_of
from tablee.games.euthia.scenarios.head_hunter.vial import (
    ATTACK,
    KILL_REWARD,
    RECHARGE,
    RECHARGE_COST,
    VIAL,
    remaining_health,
)
from tablee.games.euthia.scenarios.head_hunter.weakening import CLAIM, unclaimed
from tablee.games.euthia.vocabulary import amount

_GEM = 3.0
_IN_HER_WAY = 2.5
_UNCLAIMED = 0.5
"""The share of a reward that is gained by claiming it now rather than later."""


class RivalHunterGoals(HunterGoals):
    taste = Taste(strike=0.6, health=1.6)

    @cached_property
    def _hunt(self) -> HydraHunt:
        return self.game.story(HydraHunt)

    def wants(self) -> Wants:
        has_earned_all = all(n <= self._hunt.damage[self.seat] for n in self.game.pack.hydra.weakening)
        return {} if has_earned_all else super().wants() | {"common_gem": (1, _GEM)}

    def errands(self) -> Iterator[Errand]:
        game, hero = self.game, self.hero
        if claim := _UNCLAIMED * sum(map(self._claim_worth, unclaimed(game, self.seat))):
            yield from (Errand("claim", place, claim, CLAIM.id) for place in hexes_of(game, POSTS))
        if HYDRA not in game.figures:
            return
        worth, card, is_ready = self._strike_worth(), card_of(game), VIAL not in hero.exhausted
        wounds = card.counter + card.area + card.otherwise * (not cards_held(hero, card.discard))
        for place in neighbours(game, game.figures[HYDRA]):
            if is_ready:
                yield Errand(HYDRA, place, worth, ATTACK.id, wounds=wounds)
            elif can_pay(game.pack, hero, RECHARGE_COST):
                yield Errand(HYDRA, place, worth - _GEM, RECHARGE.id, wounds=wounds)
            yield Errand("stalk", place, 0.4 * worth, later=True)

    def rest_worth(self, place: Hex, health: float) -> float:
        return -_IN_HER_WAY * (self.game.figures.get(HYDRA) in around(place)) * (1 + (health <= 3))

    def headway(self) -> float:
        rewards, damage = self.game.pack.hydra.weakening, self._hunt.damage[self.seat]
        gold = sum(amount(rewards[n], "gold") for n in unclaimed(self.game, self.seat))
        reached = max((n for n in rewards if n <= damage), default=0)
        return _UNCLAIMED * (gold + self._worth_from(reached, damage - reached))

    def _claim_worth(self, threshold: int) -> float:
        """Its reputation scores even if it is never claimed, and late in the game unveils nothing."""
        reward = self.game.pack.hydra.weakening[threshold]
        return self.appraiser.reward(reward) if self.rounds_left > 2 else amount(reward, "gold")

    def _strike_worth(self) -> float:
        game, hunt = self.game, self._hunt
        dealt = ferocity.strike(game.pack.hydra.ferocity, hunt.food, round(self.prowess.strike)).damage
        kill = self.appraiser.reward(KILL_REWARD) * (dealt >= remaining_health(game))
        # An enraged Hydra may trample her attacker.
        risk = 1.3 + 0.4 * self.temper.reputation
        return 1.2 * self._worth_from(hunt.damage[self.seat], dealt) + 0.13 * dealt + kill - risk

    def _worth_from(self, damage: int, more: int) -> float:
        """The rewards above a total of damage, spread evenly over the way to the last."""
        above = {n: reward for n, reward in self.game.pack.hydra.weakening.items() if n > damage}
        if not above:
            return 0.0
        return sum(map(self.appraiser.reward, above.values())) * min(1, more / (max(above) - damage))
