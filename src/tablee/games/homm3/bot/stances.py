"""A unit boiled down to a few numbers, for each amount of damage that it could take."""

from dataclasses import dataclass
from statistics import fmean

from msgspec.structs import replace

from tablee.games.homm3.bot.worth import sides_left, unit_worth
from tablee.games.homm3.pack import Side
from tablee.games.homm3.rules.units import archery, effects_on, initiative, side
from tablee.games.homm3.state import Heroes, Unit

HARDEST_BLOW = 12
EDGES = {
    "attack_on_faces": 0.4,
    "best_of_two": 0.45,
    "best_of_two_always": 0.45,
    "breath": 0.5,
    "cloud": 0.5,
    "death_stare": 0.3,
    "die_bonus": 1.0,
    "paralyse_on_faces": 0.4,
    "pierce": 1.2,
    "poison": 1.0,
    "reroll_once": 0.35,
    "side_bite": 0.3,
    "splash": 0.4,
    "two_targets": 1.0,
}
"""The damage that an ability adds to an attack, on average. Most others are left out of a sketch."""


@dataclass(slots=True, eq=False)
class Stance:
    worth: float
    speed: int
    shoots: bool
    flies: bool
    attack: int
    edge: float
    defense: float
    second_shot: float
    """The chance of one."""
    provokes: bool
    always_retaliates: bool
    petrifies: float
    """The chance that its retaliation paralyses."""
    roots: bool
    flies_back: bool
    mends: int
    """The damage that it heals in an activation."""
    after: "list[Stance | None]"
    """By the damage taken."""
    losses: list[float]
    """The worth that a blow of each strength takes from it, on average over the die."""
    healed: "Stance | None" = None
    """With one damage less, on the same side."""


def stance_of(game: Heroes, unit: Unit) -> Stance | None:
    """Poison counts as dealt: None if that destroys it. Paralysis is the sketch's concern."""
    poison, unit = unit.poison, replace(unit, poison=0, paralysed=False)
    # From the most harmed up to a whole top side, which healing can give back.
    total = sum(left for _, left in sides_left(game, unit))
    after: list[Stance | None] = [None] * (HARDEST_BLOW + 2)
    found, below = None, None
    for harm in range(total - 1, -unit.damage - 1, -1):
        printed = sides_left(game, unit, harm)[0][0]
        stance = _stance(game, unit, printed, unit_worth(game, unit, harm))
        if after[0] and printed is below:
            after[0].healed = stance
        stance.after = after = [stance, *after[:-1]]
        lost = [0.0, *(stance.worth - (each.worth if each else 0) for each in after)]
        stance.losses = [sum(lost[blow : blow + 3]) / 3 for blow in range(HARDEST_BLOW + 1)]
        found, below = stance if harm == poison else found, printed
    return found


def _stance(game: Heroes, unit: Unit, printed: Side, worth: float) -> Stance:
    traits = {} if effects_on(game, unit, "disrupt") else printed.abilities

    def odds(trait: str) -> float:
        """That it works. One that names no face always does."""
        die = game.pack.dice.attack
        return fmean(face in (traits[trait].faces or die) for face in die) if trait in traits else 0.0

    return Stance(
        worth=worth,
        speed=max(0, printed.initiative + initiative(game, unit) - side(game, unit).initiative),
        shoots=printed.type == "ranged",
        flies=printed.type == "flying",
        attack=printed.attack + sum(card.amount for card in archery(game, unit)),
        edge=sum(EDGES.get(trait, 0.0) for trait in traits),
        defense=printed.defense + odds("defense_on_faces"),
        second_shot=odds("second_shot"),
        provokes="no_retaliation" not in traits,
        always_retaliates="unlimited_retaliation" in traits,
        petrifies=odds("retaliation_paralyses"),
        roots="root" in traits,
        flies_back="fly_back" in traits,
        mends=sum(traits[trait].n for trait in ("regenerate", "drain") if trait in traits),
        after=[],
        losses=[],
    )
