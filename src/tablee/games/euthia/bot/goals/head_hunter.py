"""Strike the Hydra every round, and again for each gem."""

from collections.abc import Iterator

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.bot.worth import Wants, reward_worth
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.health import POTION
from tablee.games.euthia.rules.land import hexes_of, neighbours
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, card_of
from tablee.games.euthia.scenarios.head_hunter.vial import ATTACK, RECHARGE, RECHARGE_COST, UPGRADE, VIAL
from tablee.games.euthia.scenarios.head_hunter.weakening import CLAIM, unclaimed
from tablee.kit.picks import Pick


class HunterGoals(Goals):
    taste = Taste(strike=2.5, health=1.2)

    def wants(self) -> Wants:
        wants: Wants = {"common_gem": (3, 1.0 + 0.9 * self.game.round)}
        if not self.game.story(HydraHunt).upgraded[self.seat] and self.rounds_left > 2:
            wants |= {"water_essence": (1, 8.0), "gaar": (1, 3.0)}
        return wants

    def tile_worth(self) -> float:
        return 1.2 if self.game.story(HydraHunt).first_swamp else 3.0

    def errands(self) -> Iterator[Errand]:
        game = self.game
        if earned := sum(reward_worth(game.pack.hydra.weakening[n]) for n in unclaimed(game, self.seat)):
            yield from (Errand("claim", place, earned, CLAIM.id) for place in hexes_of(game, POSTS))
        if HYDRA not in game.figures:
            return
        worth = max(0.0, self.prowess.strike - 2) * (1.2 + 0.45 * game.round)
        is_ready, counter = VIAL not in self.hero.exhausted, card_of(game).counter
        may_recharge = game.round > 3 and can_pay(game.pack, self.hero, RECHARGE_COST)
        for place in neighbours(game, game.figures[HYDRA]):
            if is_ready or may_recharge:
                yield Errand(
                    HYDRA,
                    place,
                    worth - 3 * (not is_ready),
                    (ATTACK if is_ready else RECHARGE).id,
                    wounds=counter,
                )
            yield Errand("stalk", place, 0.6 * worth, later=True)

    def opening(self, choices: dict[str, Pick]) -> list[str]:
        first = [CLAIM.id, UPGRADE.id]
        if ATTACK.id in choices and self.hero.health <= card_of(self.game).counter + 1:
            first.append(f"use:{POTION}")
        return [each for each in first if each in choices][:1]
