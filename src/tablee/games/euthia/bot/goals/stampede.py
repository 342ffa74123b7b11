"""Find the Colonies, hunt beside them and bring them food."""

from collections.abc import Iterator
from functools import cached_property

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.worth import Wants
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.plots import Herd
from tablee.games.euthia.rules.general.trampling import CARCASS
from tablee.games.euthia.scenarios.stampede.colonies import colonies_near, food_reward, tokens_to_save
from tablee.games.euthia.state import Ground
from tablee.kit.picks import Pick


class StampedeGoals(Goals):
    @cached_property
    def _hunger(self) -> dict[int, int]:
        """The tokens that each Colony lacks, revealed or not."""
        colonies, full = self.game.story(Herd).colonies, tokens_to_save(len(self.game.heroes))
        lacking = {
            n: full - sum(colonies[n].tokens) if n in colonies else full for n in self.game.pack.colonies
        }
        return {number: tokens for number, tokens in lacking.items() if tokens}

    @cached_property
    def _levels(self) -> set[int]:
        return {level for number in self._hunger for level in self.game.pack.colonies[number].trophies}

    @property
    def _token(self) -> float:
        return 6.0 + 0.7 * self.game.round

    def wants(self) -> Wants:
        return dict.fromkeys((CARCASS, *(f"trophy{level}" for level in sorted(self._levels))), (9, 7.0))

    def tile_worth(self) -> float:
        is_found = len(self.game.story(Herd).colonies) == len(self.game.pack.colonies)
        return 0.8 if is_found else 1.0 + 1.6 * self.pace(4, 4)

    def kill_worth(self, place: Hex, ground: Ground) -> float:
        protects = not ground.trampled and bool(colonies_near(self.game, place))
        return self._token * (protects + 0.6 * ((ground.monster or ground.elite) in self._levels))

    def errands(self) -> Iterator[Errand]:
        for number, colony in self.game.story(Herd).colonies.items():
            food = [key for key in self.hero.sack if not colony.saved and food_reward(self.game, number, key)]
            if food:
                worth = (self._token + 2) * min(len(food), self._hunger[number])
                yield Errand("feed", colony.hex, worth, f"feed:{food[0]}")
        for place, ground in self.game.land.items():
            if ground.trampled == CARCASS and self._hunger:
                yield Errand(f"carcass{place}", place, 0.7 * self._token)

    def opening(self, choices: dict[str, Pick]) -> list[str]:
        return sorted((key for key in choices if key.startswith("feed:")), key=lambda key: CARCASS in key)[:1]
