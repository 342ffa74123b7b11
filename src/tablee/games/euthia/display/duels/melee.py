"""The odds of a combat with a partner or a row of enemies (E-85 to E-88).

It has too many courses to add up as a scene is drawn, so a few hundred are played out. The dice are always
the same ones, which keeps the figure steady from one look to the next.
"""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from tablee.games.euthia.display.duels.moments import Reserves
from tablee.games.euthia.pack.base import Bands
from tablee.games.euthia.rules.dice import Chances
from tablee.games.euthia.rules.melee import victim

TRIALS = 300
LONGEST = 30
"""In combat rounds. Only a hero who cannot be wounded lasts longer."""


class Champion(NamedTuple):
    health: int
    blows: Bands
    chances: Chances
    block: int = 0
    first: Bands | tuple[()] = ()
    """Of a first strike that is still to be made."""


class Adversary(NamedTuple):
    health: int
    wounds: Bands
    burst: int = 0
    stunned: bool = False


Row = tuple[Adversary, ...]


class Melee(NamedTuple):
    party: tuple[Champion, ...]
    rows: tuple[Row, ...]
    """Equally likely."""
    chances: Chances
    """Of an enemy's roll."""
    area: int = 0
    round: int = 0
    done: int = 0
    """How many have attacked in this combat round: the enemies in order, then the heroes."""


@lru_cache(maxsize=1 << 9)
def melee_chance(melee: Melee, reserves: tuple[Reserves, ...]) -> float:
    """That every enemy falls, if the heroes always go for the one with the least health left."""
    dice, rows = Random(0), (melee.rows[n * len(melee.rows) // TRIALS] for n in range(TRIALS))
    return sum(_Trial(melee, row, reserves, dice).is_won() for row in rows) / TRIALS


@lru_cache(maxsize=1 << 6)
def _limits(chances: Chances) -> tuple[float, ...]:
    return tuple(accumulate(chances[:-1]))


class _Trial:
    def __init__(self, melee: Melee, row: Row, reserves: tuple[Reserves, ...], dice: Random) -> None:
        self.melee, self.row, self.dice = melee, row, dice
        heroes = zip(melee.party, reserves, strict=True)
        self.health = [hero.health + more.health if hero.health > 0 else 0 for hero, more in heroes]
        self.spare = [each.damage for each in reserves]
        self.left = [each.health for each in row]
        self.stunned = [each.stunned for each in row]

    def is_won(self) -> bool:
        melee, foes, done = self.melee, len(self.row), self.melee.done
        for hero, each in enumerate(melee.party):
            if each.first:
                self._hit(hero, each.first)
        for number in range(max(1, melee.round), melee.round + LONGEST):
            if max(self.left) <= 0 or max(self.health) <= 0:
                break
            if not done:
                self.health = [health - melee.area for health in self.health]
            for foe in range(done, foes):
                self._wound(foe, number)
            for hero in range(max(0, done - foes), len(melee.party)):
                self._hit(hero, melee.party[hero].blows)
            done = 0
        return max(self.left) <= 0

    def _band(self, chances: Chances) -> int:
        return bisect(_limits(chances), self.dice.random())

    def _wound(self, foe: int, number: int) -> None:
        if self.stunned[foe]:
            self.stunned[foe] = False
        elif self.left[foe] > 0 and (living := [hero for hero, left in enumerate(self.health) if left > 0]):
            hero = victim(living, foe, number)
            wounds = self.row[foe].wounds[self._band(self.melee.chances)]
            self.health[hero] -= max(0, wounds - self.melee.party[hero].block)

    def _hit(self, hero: int, blows: Bands) -> None:
        if self.health[hero] <= 0 or max(self.left) <= 0:
            return
        left, foe = min((left, foe) for foe, left in enumerate(self.left) if left > 0)
        if blow := blows[self._band(self.melee.party[hero].chances)]:
            more = min(self.spare[hero], max(0, left - blow))
            self.spare[hero] -= more
            self.left[foe] -= blow + more
        if self.left[foe] <= 0:
            self.health[hero] -= self.row[foe].burst
