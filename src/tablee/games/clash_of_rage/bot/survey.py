"""What each territory would be worth to a side, with so many of its units there."""

from math import ceil
from typing import NamedTuple

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.bot.aims import Aims
from tablee.games.clash_of_rage.bot.strength import Strength, chance_of_attack, strength
from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.rules.camps import opening_camp
from tablee.games.clash_of_rage.rules.control import closed_to, enemies_of, units_on_map
from tablee.games.clash_of_rage.rules.marching import Marshal, fresh_legs
from tablee.games.clash_of_rage.rules.odds import Army, entering, odds_of_attack
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.scenarios.great_epidemic import HEALTHY_CROWD, GreatEpidemic
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import NO_TROOPS, Troops, kinds_in, plus, troops_of

ROUGHLY = 0.004
"""Courses of a combat that are less likely are not followed."""
NEXT_MUSTER: Troops = (2, 1, 0, 0)
DELAY = 0.55
"""What is left of a gain that is one action further off."""
PULL = 0.7
"""The share of a prize that is earned by drawing near it."""
IDLE_ATTACK, LURE, SUREST_ATTACK = 0.15, 0.04, 0.6
"""The chance that a rival attacks what it can reach: at least, for each point of worth, and at most."""
ROUT = 0.5
"""The share of a lost garrison that is not paid for in attackers."""


class Prospect(NamedTuple):
    value: float
    taken: float
    """The chance of holding it as the action ends."""
    kept: float
    """And once the rivals have acted."""


def forces_in_reach(game: Realm, side: SideId, muster: Troops) -> dict[Territory, Troops]:
    """All that the side could bring to each territory in one action, once the muster has joined it."""
    profile, marshal = profile_of(game, side), Marshal(game, side, fresh_legs(game, side))
    forces: dict[Territory, list[int]] = {}
    for source, troops in game.sides[side].armies.items():
        for kind in kinds_in(troops):
            for at in marshal.reach(source, kind, profile.kinds[kind].move):
                forces.setdefault(at, list(muster))[kind] += troops[kind]
    return {at: troops_of(counts) for at, counts in forces.items()}


class Survey:
    def __init__(self, aims: Aims, wariness: float = 1.0) -> None:
        self._wariness = wariness
        self.aims, self.game, self.side = aims, aims.game, aims.side
        self.profile = profile_of(self.game, self.side)
        self.enemies = enemies_of(self.game, self.side)
        closed = closed_to(self.game, self.side)
        self.worth = {at: aims.worth(at) for at in self.game.board.ground}
        self._garrisons = {
            at: self._garrison(at, enemy) for at, enemy in self.enemies.items() if at not in closed
        }
        self._spoils = {at: aims.spoils(at, self.enemies[at]) for at in self._garrisons}
        self._threats = self._list_threats()
        self._pulls = self._list_pulls(closed)
        self._known: dict[tuple[Territory, Troops], Prospect] = {}

    def _armed(self, side: SideId, enemy: SideId, troops: Troops, automatons: int = 0) -> Army:
        army, own = entering(self.game, side, enemy, troops, automatons), self.game.sides[side]
        return army._replace(tokens=army.tokens + own.grudges - own.spent_grudges)

    def _garrison(self, at: Territory, enemy: SideId) -> Army:
        side = self.game.sides[enemy]
        return self._armed(enemy, self.side, side.armies[at], side.automatons.get(at, 0))

    def _list_threats(self) -> dict[Territory, list[tuple[SideId, Strength]]]:
        """All that each rival could bring against each territory."""
        game = self.game
        muster = NEXT_MUSTER if game.phase == SECOND_ACTION and game.rules.gives_units(game) else NO_TROOPS
        threats: dict[Territory, list[tuple[SideId, Strength]]] = {}
        for rival in filter(game.is_played, self.aims.rivals):
            profile = profile_of(game, rival)
            tokens = game.sides[rival].grudges + opening_camp(game, rival, self.side, 1).rage_tokens
            for at, troops in forces_in_reach(game, rival, muster).items():
                threats.setdefault(at, []).append((rival, strength(profile, troops, 0, tokens)))
        return threats

    def _list_pulls(self, closed: frozenset[Territory]) -> dict[Territory, float]:
        """For each point of health, the worth of standing that near to the best thing left to take."""
        game, own = self.game, self.game.sides[self.side]
        host = strength(self.profile, plus(units_on_map(game, self.side), NEXT_MUSTER), 0, own.grudges)
        prizes = {at: worth for at, worth in self.worth.items() if at not in own.armies and at not in closed}
        for at, army in self._garrisons.items():
            garrison = strength(army.profile, army.troops, army.automatons, army.tokens)
            loot = self.aims.bloodshed(self.enemies[at], garrison.health, sum(army.troops))
            prizes[at] = (self.worth[at] + self._spoils[at] + loot) * (0.1 + chance_of_attack(host, garrison))
        pace = min(values.move for values in self.profile.kinds)
        decay = [DELAY ** ceil(steps / pace) * 0.95**steps / host.health for steps in range(len(self.worth))]
        best = sorted(prizes.items(), key=lambda prize: -prize[1])[:6]
        return {
            at: max((prize * decay[steps[to]] for to, prize in best if to != at), default=0.0)
            for at, steps in game.board.foot_distances.items()
        }

    def pull(self, at: Territory) -> float:
        return self._pulls[at]

    def is_threatened(self, at: Territory) -> bool:
        return at in self._threats

    def prospect(self, at: Territory, troops: Troops) -> Prospect:
        key = at, troops
        if key not in self._known:
            self._known[key] = self._weigh(at, troops) if any(troops) else Prospect(0, 0, 0)
        return self._known[key]

    def _weigh(self, at: Territory, troops: Troops) -> Prospect:
        own = strength(self.profile, troops, self.game.sides[self.side].automatons.get(at, 0))
        taken, health, value = 1.0, float(self.profile.health(troops)), 0.0
        if at in self._garrisons:
            enemy, garrison = self.enemies[at], self._garrisons[at]
            odds = odds_of_attack(
                self.game.pack.figures, self._armed(self.side, enemy, troops), garrison, ROUGHLY
            )
            killed = garrison.profile.health(garrison.troops) - odds.enemy_left
            value += self.aims.bloodshed(enemy, killed, sum(garrison.troops) - odds.enemy_units)
            value += odds.wins * self._spoils[at] - (1 - odds.wins) * self.aims.disgrace(enemy)
            taken, health = odds.wins, odds.own_left / max(odds.wins, ROUGHLY)
            own = own._replace(health=health)
        if isinstance(self.game.rules, GreatEpidemic):
            health -= max(0.0, sum(troops) * health / self.profile.health(troops) - HEALTHY_CROWD)
        kept, disgrace = 1.0, 0.0
        temptation = self._wariness * min(SUREST_ATTACK, IDLE_ATTACK + LURE * self.worth[at])
        for rival, threat in self._threats.get(at, ()):
            lost = temptation * chance_of_attack(threat, own)
            kept *= 1 - lost
            disgrace += lost * self.aims.disgrace(rival)
        standing = (
            health * (self.aims.thrift * (1 - ROUT * (1 - kept)) + PULL * self._pulls[at])
            + kept * self.worth[at]
            - disgrace
        )
        return Prospect(value + taken * standing, taken, taken * kept)
