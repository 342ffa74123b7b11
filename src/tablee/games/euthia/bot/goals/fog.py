"""Save for the Towers' quests, and spend Spyglasses at the map's edge."""

from collections.abc import Iterator

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.worth import Wants
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.general.towers import towers
from tablee.games.euthia.scenarios.fog import SPYGLASS, quest_deck
from tablee.games.euthia.vocabulary import amount


class FogGoals(Goals):
    def _quests(self, colour: str) -> list[str]:
        return [] if self.game.rules.is_met(self.game) else on_display(self.game, quest_deck(colour))

    def wants(self) -> Wants:
        costs = [
            self.game.pack.requests[key].cost for colour in towers(self.game) for key in self._quests(colour)
        ]
        return self.saving_for(sorted(costs, key=self.effort)[:3], 7.0)

    def tile_worth(self) -> float:
        return 8.0

    def most_tiles(self) -> int:
        return min(self.hero.tokens.get(SPYGLASS, 0), len(self.game.stack))

    def errands(self) -> Iterator[Errand]:
        pack = self.game.pack
        for colour, centre in towers(self.game).items():
            quests = [pack.requests[key] for key in self._quests(colour)]
            spyglasses = [
                amount(each.reward, "token") for each in quests if can_pay(pack, self.hero, each.cost)
            ]
            if spyglasses:
                yield Errand(
                    colour, centre, 6.0 * max(spyglasses) + 4.0 * sum(sorted(spyglasses)[:-1]), ends=True
                )
