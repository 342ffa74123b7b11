"""A fight or a roll at one moment, and the arithmetic of its tables."""

from collections import defaultdict
from typing import NamedTuple

from tablee.engine.events import Facts
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import Bands
from tablee.games.euthia.rules.dice import Chances, Limits, band_chances, band_of, raised, victory_chance


class Moment(NamedTuple):
    """The facts of `rolls.moment_of`, from the state or from an event."""

    seat: int
    hex: Hex
    health: tuple[int, int]
    weapon: Bands
    first: Bands | tuple[()]
    extra: int
    standing: int
    """What the hero's board and the elementals add to each of their rolls."""
    air: bool
    clover: int
    block: int
    limits: Limits
    target: str = ""
    purpose: str = ""
    dice: tuple[int, ...] = ()
    modifier: int = 0
    added: int = 0
    """By cards and effects, to the damage or the wounds of this roll."""
    damage: int = 0
    toughness: int = 0
    edge: int = 0
    """A scenario's bonus to damage."""
    chaos: int = 0
    shield: int = 0
    menace: int = 0
    """The enemy's Monster Wound tokens."""
    area: int = 0
    fellowship_card: str = ""
    aim: int = 0
    exchange: int = 0
    row: tuple[str, ...] = ()
    row_damage: tuple[int, ...] = ()
    row_health: tuple[int, ...] = ()
    row_chaos: tuple[int, ...] = ()
    row_wounds: tuple[int, ...] = ()
    party: tuple[int, ...] = ()
    party_health: tuple[int, ...] = ()
    party_most: tuple[int, ...] = ()
    fallen: tuple[int, ...] = ()
    """From `aim` on, only of a shared combat or a row of enemies. `exchange` is the combat round."""
    opening: bool = False
    """The first strike is still to come."""
    landed: bool = False
    """The hero attack is already counted in the damage."""

    @classmethod
    def of(cls, pack: Pack, facts: Facts) -> "Moment":
        given = {name: facts[name] for name in cls._fields if name in facts}
        return cls(**given, limits=pack.figures.band_limits)

    @property
    def value(self) -> int:
        return sum(self.dice) + self.modifier

    @property
    def band(self) -> int:
        return band_of(self.value, self.limits)

    @property
    def blows(self) -> Bands:
        """Of the hero attack being made, or of the next."""
        more = self.extra + self.edge + self.added * (self.purpose == "attack")
        return raised(raised(self.weapon, more, only_hits=True), -self.shield)

    @property
    def dealt(self) -> int:
        """By the first strike or the hero attack whose dice are on the table."""
        return (self.first if self.purpose == "first" and self.first else self.blows)[self.band]

    def wounds(self, printed: Bands) -> Bands:
        """Of the enemy attack being made, or of the next."""
        return raised(printed, (self.added if self.purpose == "enemy" else self.menace) - self.block)

    def chances(self, limits: Limits | None = None) -> Chances:
        """Of the hero's next roll."""
        return band_chances(
            self.limits if limits is None else limits, self.standing + self.clover, bool(self.air)
        )


def _after_first_strike(moment: Moment) -> list[tuple[float, Moment]]:
    """Each way in which it could end, with its chance (E-62, E-67)."""
    if not moment.first or not (moment.opening or moment.purpose == "first"):
        return [(1.0, moment)]
    rolls = [(1.0, moment.band)] if moment.dice else zip(moment.chances(), range(4), strict=True)
    rolled = moment._replace(purpose="", dice=(), edge=0, clover=0)
    return [
        (chance, rolled._replace(damage=moment.damage + dealt + moment.edge * bool(moment.damage + dealt)))
        for chance, band in rolls
        for dealt in [moment.first[band]]
    ]


def strike_totals(moment: Moment) -> dict[int, float]:
    """The chance of each total that a strike could come to, if nothing more is spent on it."""
    if moment.landed:
        return {min(moment.damage, moment.toughness or moment.damage): 1.0}
    totals: dict[int, float] = defaultdict(float)
    for likelihood, then in _after_first_strike(moment):
        thrown = [(then.blows[then.band], 1.0)] if then.dice else None
        for blow, chance in thrown or zip(then.blows, then.chances(), strict=True):
            total = then.damage + blow
            totals[min(total, then.toughness or total)] += likelihood * chance
    return totals


class Reserves(NamedTuple):
    """What a hero's ready effects could add to the rest of a combat."""

    damage: int = 0
    health: int = 0


NO_RESERVES = Reserves()


def winning_chance(
    moment: Moment, printed: Bands, reserves: Reserves = NO_RESERVES, *, stunned: bool = False
) -> float:
    """Of a combat against an enemy with these wounds, if the dice stand."""
    won = 0.0
    for likelihood, then in _after_first_strike(moment):
        health, left, foe_first = then.health[0], then.toughness - then.damage, not stunned
        health -= then.area * (stunned and not then.dice)
        if then.purpose == "attack":
            left -= then.blows[then.band]
        elif then.purpose == "enemy" and then.dice:
            health, foe_first = health - then.wounds(printed)[then.band], False
        later = then._replace(purpose="", clover=0, edge=0, shield=0)
        if health > 0:
            wounds, health = raised(later.wounds(printed), later.area), health + reserves.health
            # An effect only joins an attack, so one is still to be made.
            left = max(min(left, 1), left - reserves.damage)
            won += likelihood * victory_chance(
                health, later.blows, later.chances(), left, wounds, moment.limits, foe_first
            )
    return won
