"""Every way to spend a hero's Orbs in the Dimension."""

from typing import NamedTuple

from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.worth import DEATH, WOUND, reward_worth
from tablee.games.euthia.hexes import Hex, bearing, is_abroad, tiles_touching
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.actions import has_action
from tablee.games.euthia.rules.land import has_token, hexes_of, neighbours
from tablee.games.euthia.rules.sites import CONFRONT
from tablee.games.euthia.scenarios.arcane_dimension.dimension import (
    CRYSTAL_TOKEN,
    ORB,
    POWER_WOUNDS,
    is_under_power,
    may_pass,
)
from tablee.games.euthia.scenarios.arcane_dimension.herald import ENTITY, ORBS, RETURN, gates_for
from tablee.games.euthia.scenarios.arcane_dimension.wonders import BRASATH, GATHER, SLAY, SMITE, can_pay_fee
from tablee.games.euthia.vocabulary import amount

_FARE = 7.0
_GATES_TRIED = 4


class Foray(NamedTuple):
    worth: float
    choice: str
    """Its first."""


class _Kit(NamedTuple):
    orbs: int
    health: int
    crystal_tokens: int


class Forays:
    def __init__(self, goals: Goals) -> None:
        self._goals, self._game, self._seat, self._hero = goals, goals.game, goals.seat, goals.hero
        self._arcana, self._stake = goals.game.story(Arcana), 8.0 + 1.2 * goals.game.round
        self._frontier = self._find_frontier()

    def crossing(self) -> Foray:
        gates = sorted(hexes_of(self._game, gates_for(self._game, self._seat)), key=bearing)[:_GATES_TRIED]
        forays = (Foray(self._entering(gate, self._kit(ORBS), ()) - _FARE, f"cross:{gate}") for gate in gates)
        return max(forays, default=Foray(0, ""))

    def going_on(self) -> Foray:
        return self._from(self._hero.hex, self._kit(self._hero.tokens[ORB]), (self._hero.hex,))

    def _kit(self, orbs: int) -> _Kit:
        return _Kit(orbs, self._hero.health, self._hero.tokens.get(CRYSTAL_TOKEN, 0))

    def _find_frontier(self) -> int:
        """How far east scouting has come. 0 once the whole Barrier is in sight."""
        _, *places = self._game.pack.dimension.places
        barrier = [each.anchor for each in places if each.tile]
        if not any(anchor in self._arcana.hidden for anchor in barrier):
            return 0
        nearest = min(bearing(each)[0] for each in hexes_of(self._game, ("arcane_portal",)))
        return max(nearest, 3 + max(bearing(anchor)[0] for anchor in barrier))

    def _entering(self, place: Hex, kit: _Kit, seen: tuple[Hex, ...]) -> float:
        wounds = 0
        if is_under_power(self._game, self._seat, place):
            wounds = 0 if kit.crystal_tokens else POWER_WOUNDS
            kit = _Kit(kit.orbs, kit.health - wounds, max(0, kit.crystal_tokens - 1))
        if kit.health < 1:
            return -DEATH
        known = {anchor for each in seen for anchor in tiles_touching(each)}
        new = [each for each in tiles_touching(place) if each in self._arcana.hidden and each not in known]
        is_exposed = bool(new) and not (wounds or kit.crystal_tokens) and kit.health <= POWER_WOUNDS
        worth = -WOUND * wounds - DEATH * is_exposed
        if new and (progress := self._frontier - min(bearing(each)[0] for each in new)) > 0:
            # What lies beyond is unknown, so the Orbs that are left count for more of the same.
            return worth + len(new) + self._stake * min(1, progress / 3) * (1 + 0.4 * kit.orbs)
        return worth + self._from(place, kit, (*seen, place)).worth

    def _from(self, place: Hex, kit: _Kit, seen: tuple[Hex, ...]) -> Foray:
        game, ground = self._game, self._game.land[place]
        best, is_new = Foray(0, RETURN.id), not has_token(ground, self._seat, "hero", "interaction")
        for each in neighbours(game, place) if kit.orbs else ():
            if each not in seen and may_pass(game, self._seat, place, each):
                worth = self._entering(each, kit._replace(orbs=kit.orbs - 1), seen)
                best = max(best, Foray(worth - 0.1, f"drift:{each}"))
        if ground.site == BRASATH:
            return max(best, Foray(self._duel(kit.health), SLAY.id))
        if ground.toughness and is_new and kit.orbs:
            return max(best, Foray(self._siege(place, kit, best.worth), SMITE.id))
        if ground.site == ENTITY and is_new and (gain := self._confrontation(kit.health, best.worth)) > 0:
            return Foray(best.worth + gain, CONFRONT.id)
        if ground.loot and is_new and not ground.toughness:
            return Foray(best.worth + reward_worth(ground.loot), GATHER.id)
        return best

    def _confrontation(self, health: int, onward: float) -> float:
        """It ends that Entity's power, but its wounds may spoil what was to follow."""
        sections = [section.effects for section in self._game.pack.elementals[ENTITY]]
        wounds = max(amount(effects, "wound") for effects in sections)
        if wounds >= health:
            return 0
        return sum(map(reward_worth, sections)) / len(sections) - onward * wounds / health / 2

    def _siege(self, place: Hex, kit: _Kit, onward: float) -> float:
        ground, siege, prowess = self._game.land[place], self._arcana.siege, self._goals.prowess
        left = ground.toughness - (siege.damage if siege and place == self._hero.hex else 0)
        if ground.site == "crystal":
            is_affordable = can_pay_fee(self._game, ground, self._seat)
            return is_affordable * prowess.strike_reaches(left) * (6 + reward_worth(ground.loot) + onward)
        further = (kit.orbs - 1) * (0.8 * prowess.attack + 1) * (kit.health > ground.wounds)
        is_first = self._seat not in self._arcana.breached
        return is_first * prowess.strike_reaches(left, further) * (10 + self._stake)

    def _duel(self, health: int) -> float:
        game, rounds_left = self._game, self._goals.rounds_left
        if self._seat in self._arcana.slayers or not has_action(game, self._seat, "combat"):
            return -1.0
        chance = self._goals.prowess.against(game.pack.enemies[BRASATH], health).chance
        can_wait = rounds_left > 1 and not is_abroad(self._hero.hex)
        return chance * (60 + 200 / rounds_left) - (1 - chance) * DEATH * can_wait
