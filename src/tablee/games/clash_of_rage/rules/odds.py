"""The chances of a combat that both sides fight to the end, losing their weakest units first."""

from collections import defaultdict
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from tablee.games.clash_of_rage.pack import Figures
from tablee.games.clash_of_rage.rules import wounds
from tablee.games.clash_of_rage.rules.camps import automatons_with, fighters, opening_camp
from tablee.games.clash_of_rage.rules.profiles import Profile, profile_of
from tablee.games.clash_of_rage.state import Camp, Realm, SideId
from tablee.games.clash_of_rage.troops import Troops, minus

NEGLIGIBLE = 1e-6


class Army(NamedTuple):
    """A side as it enters a combat, or stands in one."""

    profile: Profile
    troops: Troops
    automatons: int = 0
    tokens: int = 0
    """Rage and Grudge."""
    hourglasses: int = 0
    assaults: int = 0

    @property
    def total_hourglasses(self) -> int:
        return wounds.hourglasses(self.profile.force(self.troops), self.hourglasses)

    def without(self, losses: Troops) -> "Army":
        return self._replace(troops=minus(self.troops, losses))


class Odds(NamedTuple):
    wins: float
    own_left: float
    """The health of the units left on average, a defeat counting as none."""
    enemy_left: float
    own_units: float
    enemy_units: float

    def reversed(self) -> "Odds":
        return Odds(1 - self.wins, self.enemy_left, self.own_left, self.enemy_units, self.own_units)


@cache
def wound_faces(dice: int, rerolls: int, faces: int) -> tuple[tuple[int, float], ...]:
    """The chance of each number."""
    hit = faces / wounds.DIE_FACES

    def binomial(count: int) -> list[float]:
        return [comb(count, hits) * hit**hits * (1 - hit) ** (count - hits) for hits in range(count + 1)]

    chances = [0.0] * (dice + 1)
    for first, chance in enumerate(binomial(dice)):
        for more, again in enumerate(binomial(min(rerolls, dice - first))):
            chances[first + more] += chance * again
    return tuple(enumerate(chances))


class _Line:
    """What is left of an army. Each is made once, and remembers what a blow leaves of it."""

    __slots__ = ("_after", "automatons", "force", "health", "profile", "troops", "units")

    def __init__(self, profile: Profile, troops: Troops, automatons: int) -> None:
        self.profile, self.troops, self.automatons = profile, troops, automatons
        self.force, self.health, self.units = profile.force(troops), profile.health(troops), sum(troops)
        self._after: dict[tuple[int, ...], list[tuple[_Line, float]]] = {}

    def struck(self, blow: tuple[int, int, int, int]) -> "list[tuple[_Line, float]]":
        if blow not in self._after:
            dice, rerolls, faces, bonus = blow
            results: dict[_Line, float] = defaultdict(float)
            for hits, chance in wound_faces(dice, rerolls, faces):
                dealt = wounds.wounds_dealt(hits, 0, bonus, self.force.shields)
                destroyed, left = wounds.absorb(self.automatons, dealt)
                troops = minus(self.troops, wounds.weakest_losses(self.profile.healths, self.troops, left))
                results[_line(self.profile, troops, self.automatons - destroyed)] += chance
            self._after[blow] = list(results.items())
        return self._after[blow]


_line = lru_cache(maxsize=1 << 9)(_Line)


@lru_cache(maxsize=1 << 10)
def odds_of_striker(figures: Figures, striker: Army, target: Army, negligible: float = NEGLIGIBLE) -> Odds:
    """Follows every course of the combat, assault by assault, but those less likely than `negligible`."""
    first, second = (_line(army.profile, army.troops, army.automatons) for army in (striker, target))
    courses = {(first, striker.tokens, second, target.tokens): 1.0}
    assaults, turn = [striker.assaults, target.assaults], 0
    wins, health, units = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
    while courses:
        assaults[turn] += 1
        following: dict[tuple[_Line, int, _Line, int], float] = defaultdict(float)
        for (own, tokens, enemy, enemy_tokens), chance in courses.items():
            if chance < negligible:
                continue
            force = own.force
            tokens += wounds.rage_gained(force, assaults[turn], figures.first_weary_assault)
            for left, odds in enemy.struck(
                (force.dice, force.rerolls, figures.wound_faces, force.skulls + tokens)
            ):
                if left.units:
                    following[left, enemy_tokens, own, tokens] += chance * odds
                else:
                    wins[turn] += chance * odds
                    health[turn] += chance * odds * own.health
                    units[turn] += chance * odds * own.units
        courses, turn = following, 1 - turn
    total = sum(wins)
    if not total:
        return odds_of_striker(figures, striker, target, negligible / 10)
    return Odds(wins[0] / total, health[0] / total, health[1] / total, units[0] / total, units[1] / total)


def strikes_first(attacker: Army, defender: Army) -> bool:
    return wounds.attacker_strikes_first(attacker.total_hourglasses, defender.total_hourglasses)


def odds_of_attack(figures: Figures, attacker: Army, defender: Army, negligible: float = NEGLIGIBLE) -> Odds:
    if strikes_first(attacker, defender):
        return odds_of_striker(figures, attacker, defender, negligible)
    return odds_of_striker(figures, defender, attacker, negligible).reversed()


def _army(game: Realm, camp: Camp, troops: Troops, automatons: int) -> Army:
    tokens = camp.rage_tokens + camp.grudges
    return Army(
        profile_of(game, camp.side), troops, automatons, tokens, camp.extra_hourglasses, camp.assaults
    )


def entering(game: Realm, side: SideId, enemy: SideId, troops: Troops, automatons: int = 0) -> Army:
    """Before any token is declared."""
    return _army(game, opening_camp(game, side, enemy, sum(troops)), troops, automatons)


def in_combat(game: Realm, side: SideId) -> Army:
    return _army(game, game.fight.camps(side)[0], fighters(game, side), automatons_with(game, side))


def odds_in_combat(
    game: Realm, side: SideId, own: Army, enemy: Army, striker: SideId | None, negligible: float
) -> Odds:
    """Of the side, were these the armies of the combat in progress. Before initiative there is no striker."""
    if not any(own.troops) or not any(enemy.troops):
        health = own.profile.health(own.troops), enemy.profile.health(enemy.troops)
        return Odds(float(any(own.troops)), *health, sum(own.troops), sum(enemy.troops))
    weigh = odds_of_attack if striker is None else odds_of_striker
    if side == (game.fight.attacker.side if striker is None else striker):
        return weigh(game.pack.figures, own, enemy, negligible)
    return weigh(game.pack.figures, enemy, own, negligible).reversed()
