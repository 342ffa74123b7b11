"""The closed vocabulary of card effects. Each word is a `Use`: its moments, its aims and what it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from tablee.engine.steps import Step
from tablee.games.homm3.pack import Effect, HeroCard
from tablee.games.homm3.state import NO_UNIT, Heroes, Unit, UnitId

Moment = Literal[
    "opening",  # before the first activation
    "waiting",  # an enemy unit is about to act
    "orders",  # an own unit is active and has not attacked
    "attack",  # a target is named and the die not rolled
    "rolled",  # the attack die lies on the table
    "lethal",  # an own side is about to fall
    "power",  # an own cast gathers power
    "counter",  # an enemy cast is declared
    "cast",  # an own cast has resolved
    "opening_spell",  # Intelligence lets a spell be cast
    "paralysed",  # an own unit is about to skip its activation
    "room",  # a third positive morale card is about to be lost
]
ANY_TIME: tuple[Moment, ...] = ("opening", "waiting", "orders", "attack")
MORALE_ONLY: tuple[Moment, ...] = ("paralysed", "room")


class Play(Struct, frozen=True, gc=False):
    """A seat's way to play a card."""

    seat: int
    id: str
    card: HeroCard
    effect: Effect
    unit: UnitId = NO_UNIT
    discarded: tuple[str, ...] = ()
    """What paid for it."""
    from_scroll: bool = False


Aims = Callable[[Heroes, Play], Sequence[UnitId]]
"""The units at which it may be played. `UNAIMED` if it needs none; empty if it cannot be played."""
Apply = Callable[[Heroes, Play], Step | None]
Bearing = Callable[[Heroes, Unit], bool]

UNAIMED = (NO_UNIT,)


def when(condition: Callable[[Heroes, Play], object]) -> Aims:
    return lambda game, play: UNAIMED if condition(game, play) else ()


def is_attacked(game: Heroes, unit: Unit) -> bool:
    return game.clash is not None and game.clash.target == unit.id


def is_in_clash(game: Heroes, unit: Unit) -> bool:
    return game.clash is not None and unit.id in (game.clash.attacker, game.clash.target)


@dataclass(frozen=True)
class Use:
    apply: Apply
    at: tuple[Moment, ...] = ANY_TIME
    aims: Aims = lambda game, play: UNAIMED
    bears_on: Bearing = is_attacked
    """For an effect that can be played at any time: whether this own unit makes it worth a prompt."""

    def moments(self, effect: Effect) -> tuple[Moment, ...]:
        return self.at if effect.timing == "instant" else ("orders",)


USES: dict[str, Use] = {}
_HOSTILE = ("damage", "chain", "paralyse", "disrupt")
GAINS = ("attack", "defense", "power", "heal", "health", "initiative", "morale", "draw")
_gains_of = attrgetter(*GAINS)


def use(
    name: str, *, at: tuple[Moment, ...] = ANY_TIME, aims: Aims = Use.aims, bears_on: Bearing = is_attacked
) -> Callable[[Apply], Apply]:
    def register(apply: Apply) -> Apply:
        USES[name] = Use(apply, at, aims, bears_on)
        return apply

    return register


def use_name(effect: Effect) -> str:
    """An effect is named by its special, or else by its main gain."""
    name = effect.special or next(compress(GAINS, _gains_of(effect)), "")
    return f"cast {name}" if effect.steps else name


def is_hostile(effect: Effect) -> bool:
    """Whether it is meant for an enemy unit."""
    return effect.special in _HOSTILE or any(step.amount < 0 for step in effect.steps)


def use_of(effect: Effect) -> Use | None:
    """None for an effect that has no meaning in a combat: resources, discounts, the map."""
    if effect.dice and "attack" not in effect.dice:
        return None
    return USES.get(use_name(effect))
