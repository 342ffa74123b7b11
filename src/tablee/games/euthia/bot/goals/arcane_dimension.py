"""Scout the Dimension, breach its Barrier, and go for Brasath when the odds are good or time is short."""

from collections.abc import Iterator
from functools import cached_property

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.bot.worth import DEATH, WOUND, Wants, reward_worth
from tablee.games.euthia.hexes import Hex, bearing, is_abroad, tiles_touching
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.actions import has_action
from tablee.games.euthia.rules.land import distances, has_token, hexes_of, neighbours
from tablee.games.euthia.scenarios.arcane_dimension.dimension import (
    ORB,
    POWER_WOUNDS,
    SHARD,
    is_under_power,
    may_pass,
)
from tablee.games.euthia.scenarios.arcane_dimension.herald import (
    HERALD,
    HERALD_REACH,
    ORBS,
    RETURN,
    gates_for,
)
from tablee.games.euthia.scenarios.arcane_dimension.wonders import BRASATH, GATHER, SLAY, SMITE
from tablee.kit.picks import Pick

_FARE = 7.0
_Foray = tuple[float, str]
"""Its worth, and its first choice."""


class ArcaneGoals(Goals):
    taste = Taste(strike=0.5, health=1.0)

    def wants(self) -> Wants:
        worth = 2.0 + 0.7 * self.game.round
        return {"amethyst": (1, worth + 0.5), "common_gem": (3, worth), "silver": (2, 2.0)}

    def errands(self) -> Iterator[Errand]:
        game = self.game
        if HERALD in game.figures and HERALD not in game.turn.done and (worth := self._best_gate[0]) > 0:
            for place in distances(game, game.figures[HERALD], HERALD_REACH):
                yield Errand(HERALD, place, worth, "call:trade", "trade", is_risky=True)
                if self.seat not in game.story(Arcana).breached:
                    yield Errand(HERALD, place, worth, "call:combat", "combat", is_risky=True)

    def opening(self, choices: dict[str, Pick]) -> list[str]:
        hero = self.hero
        if is_abroad(hero.hex):
            return [
                self._foray(hero.hex, hero.tokens[ORB], hero.health, hero.tokens.get(SHARD, 0), (hero.hex,))[
                    1
                ]
            ]
        if HERALD in self.game.turn.done and self._best_gate[0] > 0:
            return [self._best_gate[1]]
        return []

    @cached_property
    def _best_gate(self) -> _Foray:
        gates = sorted(hexes_of(self.game, gates_for(self.game, self.seat)), key=bearing)[:4]
        health, shards = self.hero.health, self.hero.tokens.get(SHARD, 0)
        forays = [(self._enter(gate, ORBS, health, shards, ()) - _FARE, f"cross:{gate}") for gate in gates]
        return max(forays, default=(0.0, ""))

    @cached_property
    def _stake(self) -> float:
        return 8.0 + 1.2 * self.game.round

    def _enter(self, place: Hex, orbs: int, health: float, shards: int, seen: tuple[Hex, ...]) -> float:
        wounds = 0
        if is_under_power(self.game, self.seat, place):
            shards, wounds = (shards - 1, 0) if shards else (0, POWER_WOUNDS)
        if wounds >= health:
            return -DEATH
        known = {anchor for each in seen for anchor in tiles_touching(each)}
        new = [
            each
            for each in tiles_touching(place)
            if each in self.game.story(Arcana).hidden and each not in known
        ]
        is_exposed = new and not (wounds or shards) and health <= POWER_WOUNDS
        worth = -WOUND * wounds - (DEATH if is_exposed else 0)
        if new and (progress := self._frontier - min(bearing(each)[0] for each in new)) > 0:
            # What lies beyond is unknown, so Orbs that are left count for more of the same.
            return worth + len(new) + self._stake * min(1, progress / 3) * (1 + 0.4 * orbs)
        return worth + self._foray(place, orbs, health - wounds, shards, (*seen, place))[0]

    @cached_property
    def _frontier(self) -> int:
        """How far east the nearest portal to the Barrier lies, until all of the Barrier is in sight."""
        hidden = self.game.story(Arcana).hidden
        if not any(each.tile and each.anchor in hidden for each in self.game.pack.dimension["places"][1:]):
            return 0
        return max(6, min(bearing(each)[0] for each in hexes_of(self.game, ("arcane_portal",))))

    def _foray(self, place: Hex, orbs: int, health: float, shards: int, seen: tuple[Hex, ...]) -> _Foray:
        game, ground = self.game, self.game.land[place]
        best, is_new = (0.0, RETURN.id), not has_token(ground, self.seat, "hero", "interaction")
        for each in neighbours(game, place) if orbs else ():
            if each not in seen and may_pass(game, self.seat, place, each):
                best = max(best, (self._enter(each, orbs - 1, health, shards, seen) - 0.1, f"drift:{each}"))
        if ground.site == BRASATH:
            return max(best, (self._duel_worth(health), SLAY.id))
        if ground.toughness and is_new and orbs:
            return max(best, (self._siege_worth(place, orbs, health, best[0]), SMITE.id))
        if ground.loot and is_new and not ground.toughness:
            return best[0] + reward_worth(ground.loot), GATHER.id
        return best

    def _siege_worth(self, place: Hex, orbs: int, health: float, onward: float) -> float:
        ground, arcana = self.game.land[place], self.game.story(Arcana)
        left = ground.toughness - (arcana.siege.damage if arcana.siege and place == self.hero.hex else 0)
        chance = self.prowess.strike_reaches(left)
        if ground.site == "crystal":
            is_affordable = self.hero.gold >= len(ground.tokens)
            return is_affordable * chance * (6 + reward_worth(ground.loot) + onward)
        if orbs > 1 and health > ground.wounds:
            chance = max(
                chance, self.prowess.strike_reaches(left, (orbs - 1) * 0.8 * self.prowess.attack + 1)
            )
        return (self.seat not in arcana.breached) * chance * (10 + self._stake)

    def _duel_worth(self, health: float) -> float:
        if self.seat in self.game.story(Arcana).slayers or not has_action(self.game, self.seat, "combat"):
            return -1.0
        chance = self.prowess.against(self.game.pack.enemies[BRASATH], health).chance
        is_inside = is_abroad(self.hero.hex)
        return chance * (60 + 200 / self.rounds_left) - (1 - chance) * DEATH * (
            self.rounds_left > 1 and not is_inside
        )
