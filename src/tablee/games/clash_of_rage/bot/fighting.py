"""The questions of a combat, judged by the odds that each answer leaves."""

from tablee.engine.decisions import Choice
from tablee.games.clash_of_rage.bot.aims import VICTORY, Aims
from tablee.games.clash_of_rage.bot.survey import ROUGHLY
from tablee.games.clash_of_rage.choices import DECLINE, ROLL, Group, number_of
from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.rules.odds import Army, in_combat, odds_in_combat
from tablee.games.clash_of_rage.rules.wounds import weakest
from tablee.games.clash_of_rage.scenarios.burning_rifts import FireOrbs
from tablee.games.clash_of_rage.scenarios.great_epidemic import VIAL_HOURGLASSES
from tablee.games.clash_of_rage.scenarios.manipulator_mages import ControlSpell
from tablee.games.clash_of_rage.state import SideId
from tablee.games.clash_of_rage.troops import one
from tablee.kit.picks import Pick

GRUDGE = 0.4
TOKEN = 1.5
"""What a token is worth if it is kept for another combat."""
NEVER = -10 * VICTORY


class Fighter:
    def __init__(self, aims: Aims) -> None:
        game, at = aims.game, aims.game.fight.territory
        self._aims = aims
        self._foe = game.fight.camps(aims.side)[1].side
        self._own, self._enemy = in_combat(game, aims.side), in_combat(game, self._foe)
        self._stake = aims.worth(at) + aims.spoils(at, self._foe) + aims.disgrace(self._foe)
        goals, needed = aims.goal()
        if at in goals and sum(each in game.sides[aims.side].armies for each in goals) >= needed:
            self._stake += VICTORY * (1 if game.phase == SECOND_ACTION else 0.3)

    def _spared(self, own: Army) -> float:
        return own.profile.health(own.troops) * self._aims.thrift

    def _value(self, own: Army, enemy: Army, striker: SideId | None) -> float:
        aims = self._aims
        odds = odds_in_combat(aims.game, aims.side, own, enemy, striker, ROUGHLY)
        survivors = aims.bloodshed(self._foe, odds.enemy_left, odds.enemy_units)
        return odds.wins * self._stake + odds.own_left * aims.thrift - survivors

    def _opening(self, own: Army, enemy: Army) -> float:
        return self._value(own, enemy, None)

    def _striking(self, own: Army, enemy: Army) -> float:
        return self._value(own, enemy, self._aims.side) if any(own.troops) else NEVER

    def grudges(self, choice: Pick) -> float:
        count = number_of(choice)
        return (
            self._opening(self._own._replace(tokens=self._own.tokens + count), self._enemy) - GRUDGE * count
        )

    def vial(self, choice: Pick) -> float:
        if choice == DECLINE:
            return self._opening(self._own, self._enemy)
        slowed = self._enemy._replace(hourglasses=self._enemy.hourglasses + VIAL_HOURGLASSES)
        return self._opening(self._own, slowed) - TOKEN

    def assault(self, choice: Pick) -> float:
        own, enemy = self._own, self._enemy
        if choice == ROLL:
            return self._striking(own, enemy)
        if choice.verb == "retreat":
            left = self._aims.bloodshed(self._foe, enemy.profile.health(enemy.troops), sum(enemy.troops))
            return self._spared(own) - left + 0.2 * self._aims.worth(choice.name) - 0.5
        if choice.verb == FireOrbs.key:
            return (
                self._striking(own, enemy.without(one(weakest(enemy.profile.healths, enemy.troops)))) - TOKEN
            )
        if choice.verb == ControlSpell.key:
            kind = number_of(choice)
            spared = self._aims.bloodshed(self._foe, enemy.profile.healths[kind], 1)
            gift = 0.3 * self._aims.worth(choice.name)
            return self._striking(own, enemy.without(one(kind))) - spared - gift - TOKEN / 2
        return NEVER

    def losses(self, choice: Choice) -> float:
        if not isinstance(choice, Group):
            return 2 * NEVER
        return self._striking(self._own.without(choice.troops), self._enemy)
