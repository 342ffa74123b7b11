"""A quick estimate of a combat, for the many that a plan only has to fear or hope for."""

from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from tablee.games.clash_of_rage.rules.profiles import Profile
from tablee.games.clash_of_rage.rules.wounds import AUTOMATON_HEALTH
from tablee.games.clash_of_rage.troops import Troops, kinds_in

WOUNDS_A_DIE = 2 / 3
WOUNDS_A_REROLL = 0.4
WOUNDS_A_RAGE_ICON = 2
LEAST_WOUNDS = 0.4
"""An assault is never worth less, since weariness gets through any shield in the end."""


class Strength(NamedTuple):
    health: float
    wounds: float
    """In an average assault."""
    guard: float
    """The wounds of each enemy assault that shields stop, or that are left over."""
    hourglasses: int


@lru_cache(maxsize=1 << 11)
def strength(profile: Profile, troops: Troops, automatons: int = 0, tokens: int = 0) -> Strength:
    """A type's icons count for as long as it lasts, and the weakest die first."""
    health, left = profile.health(troops), list(troops)
    wounds = guard = 0.0
    for kind in sorted(kinds_in(troops), key=profile.healths.__getitem__):
        force = profile.force((left[0], left[1], left[2], left[3]))
        share = troops[kind] * profile.healths[kind] / health
        rerolled = WOUNDS_A_REROLL * min(force.rerolls, force.dice / 2)
        wounds += share * (
            WOUNDS_A_DIE * force.dice + rerolled + force.skulls + WOUNDS_A_RAGE_ICON * force.rage
        )
        guard += share * (force.shields + (profile.healths[kind] - 1) / 2)
        left[kind] = 0
    hourglasses = max(0, profile.force(troops).hourglasses)
    return Strength(health + AUTOMATON_HEALTH * automatons, wounds + tokens, guard, hourglasses)


def endurance(own: Strength, enemy: Strength) -> float:
    """How many of the enemy's assaults it lasts."""
    return own.health / max(LEAST_WOUNDS, enemy.wounds - own.guard)


def chance_of_attack(attacker: Strength, defender: Strength) -> float:
    ours, theirs = endurance(attacker, defender), endurance(defender, attacker)
    lead = ours - theirs + (0.5 if attacker.hourglasses < defender.hourglasses else -0.5)
    return 1 / (1 + exp(max(-20, min(20, -4 * lead / sqrt(ours + theirs)))))
