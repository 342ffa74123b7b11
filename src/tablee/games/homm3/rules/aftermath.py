"""What a classic combat leaves to carry back to the base game (H-16, H-94, H-95)."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.games.homm3.rules.escape import faces_azure
from tablee.games.homm3.rules.ongoing import end_ongoing
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.state import OFF_BOARD, Baseline, CarryBack, Heroes, Unit, WornCloak

TRIBUTE = 5
"""What a beaten main hero pays."""


def experience_won(own_level: int, enemy_level: int) -> int:
    return 2 if enemy_level > own_level else int(enemy_level == own_level)


def wins_unfought(hero_level: int, neutral_level: int) -> bool:
    return hero_level > neutral_level


def is_beaten_hero(game: Heroes, outcome: Outcome, seat: int) -> bool:
    """By a player, and so with a tribute to pay (H-94)."""
    return 1 - seat in outcome.winners and outcome.ending != "surrender" and bool(game.players[seat].hero)


def clear_the_field(game: Heroes) -> None:
    """Ongoing cards end and damage is cleared. Flips, losses and cloaks stay."""
    end_ongoing(game, list(game.ongoing))
    for unit in game.units:
        unit.damage = unit.poison = unit.prayer = 0
        unit.defending = unit.paralysed = unit.acted = unit.retaliated = False
        unit.cloaks = tuple(WornCloak(cloak.card, 0) for cloak in unit.cloaks)


def baseline_of(game: Heroes) -> Baseline:
    return Baseline(tuple(unit.side for unit in game.units), tuple(each.stock.gold for each in game.players))


def carry_back(game: Heroes, seat: int, baseline: Baseline, outcome: Outcome) -> CarryBack:
    changes = _unit_changes(game, seat, baseline.sides)
    changes = replace(changes, gold=game.players[seat].stock.gold - baseline.gold[seat])
    if not _gains_experience(game, seat, outcome):
        return changes
    own, enemy = game.players[seat], game.players[1 - seat]
    if enemy.is_neutral and faces_azure(game):
        return replace(changes, to_top_level=True)
    return replace(changes, experience=experience_won(own.level, enemy.level))


def _gains_experience(game: Heroes, seat: int, outcome: Outcome) -> bool:
    """Only a main hero does, from a main hero or from neutrals, and not past the last level."""
    own, enemy = game.players[seat], game.players[1 - seat]
    has_won = seat in outcome.winners and outcome.ending != "surrender"
    return (
        has_won and bool(own.hero and (enemy.hero or enemy.is_neutral)) and own.level < game.pack.levels.top
    )


def _unit_changes(game: Heroes, seat: int, sides: Sequence[str]) -> CarryBack:
    def is_gone(unit: Unit) -> bool:
        return unit.hex == OFF_BOARD and not unit.in_reserve

    own = [unit for unit in game.units if unit.seat == seat and unit.card != ARROW_TOWER]
    brought = [unit for unit in own if unit.id < len(sides)]
    turned = [unit for unit in brought if not is_gone(unit) and unit.side != sides[unit.id]]
    return CarryBack(
        lost=tuple(unit.id for unit in brought if is_gone(unit)),
        flipped=tuple(unit.id for unit in turned if unit.side == "few"),
        reinforced=tuple(unit.id for unit in turned if unit.side == "pack"),
        summoned=tuple(unit.id for unit in own if unit.id >= len(sides) and not is_gone(unit)),
    )
