"""The sums of a combat, as pure functions (C-26, C-29 to C-32, C-36, C-51)."""

from collections.abc import Sequence
from functools import lru_cache

from tablee.games.clash_of_rage.choices import groups
from tablee.games.clash_of_rage.rules.profiles import Force
from tablee.games.clash_of_rage.troops import KINDS, NO_TROOPS, Kind, Troops, kinds_in, minus, one, plus

DIE_FACES = 6
AUTOMATON_HEALTH = 2


def hourglasses(force: Force, extra: int) -> int:
    return max(0, force.hourglasses + extra)


def attacker_strikes_first(attacker_hourglasses: int, defender_hourglasses: int) -> bool:
    return attacker_hourglasses < defender_hourglasses


def rage_gained(force: Force, assault: int, first_weary_assault: float) -> int:
    return force.rage + (assault >= first_weary_assault)


def wounds_dealt(wound_faces: int, skulls: int, tokens: int, shields: int) -> int:
    return max(0, wound_faces + skulls + tokens - shields)


def absorb(automatons: int, wounds: int) -> tuple[int, int]:
    """The automatons destroyed, and the wounds that get past them."""
    destroyed = min(automatons, wounds // AUTOMATON_HEALTH)
    return destroyed, wounds - destroyed * AUTOMATON_HEALTH if destroyed == automatons else 0


@lru_cache(maxsize=1 << 12)
def legal_losses(healths: tuple[int, ...], troops: Troops, wounds: int) -> tuple[Troops, ...]:
    """Each leaves no unit that the remaining wounds could kill."""
    killable = tuple(min(count, wounds // health) for count, health in zip(troops, healths, strict=True))
    found = []
    for losses in (each.troops for each in groups(killable, 0, wounds)):
        left = wounds - sum(losses[kind] * healths[kind] for kind in KINDS)
        if left >= 0 and all(healths[kind] > left for kind in kinds_in(minus(troops, losses))):
            found.append(losses)
    return tuple(found)


def weakest(healths: Sequence[int], troops: Troops) -> Kind:
    return min(kinds_in(troops), key=lambda kind: (healths[kind], -troops[kind]))


@lru_cache(maxsize=1 << 14)
def weakest_losses(healths: tuple[int, ...], troops: Troops, wounds: int) -> Troops:
    """What Elves lose, and any side that fights to the end."""
    losses = NO_TROOPS
    while losses != troops and healths[kind := weakest(healths, minus(troops, losses))] <= wounds:
        losses, wounds = plus(losses, one(kind)), wounds - healths[kind]
    return losses
