"""Reveal the Lair in time, fell the three weakest Towers, then strike Adraghor."""

from collections.abc import Iterator

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.hexes import tile_of
from tablee.games.euthia.rules.land import hexes_of
from tablee.games.euthia.scenarios.soul_reaper.strongholds import (
    ADRAGHOR,
    is_barrier_broken,
    remaining_health,
    standing_towers,
)


class ReaperGoals(Goals):
    taste = Taste(strike=1.5, health=0.5)

    def tile_worth(self) -> float:
        return 0.5 if hexes_of(self.game, ("lair",)) else 1.0 + 1.5 * self.pace(5, 3)

    def errands(self) -> Iterator[Errand]:
        game, targets = self.game, standing_towers(self.game)
        if is_barrier_broken(game) and ADRAGHOR in game.figures:
            targets = {ADRAGHOR: game.figures[ADRAGHOR]}
        for target, centre in targets.items():
            left, strike = remaining_health(game, target), self.prowess.strike
            decay = game.is_solo and target != ADRAGHOR and left <= self.rounds_left - 4
            share = min(1.0, strike / left)
            worth = (
                (4 + 0.6 * game.round) * (1 + 2 * share) * (0.5 if decay else 3 if target == ADRAGHOR else 1)
            )
            for place in tile_of(centre):
                if game.land[place].monster:
                    yield Errand(target, place, worth * self.urgency(1.4), ends=True)
