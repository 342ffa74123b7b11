"""The sums of one strike: its dice, its damage and its odds (H-21, H-24, H-27, H-83). Nothing here acts."""

from collections import defaultdict
from itertools import product

from tablee.games.homm3.rules.board import GRID, TOWER, adjacent, army, neighbours
from tablee.games.homm3.rules.dice import MINUS, PLUS, Keep, RollDice, kept
from tablee.games.homm3.rules.units import (
    NO_ABILITIES,
    Abilities,
    abilities,
    archery,
    health,
    is_ranged,
    side,
)
from tablee.games.homm3.rules.walls import cover
from tablee.games.homm3.state import OFF_BOARD, Clash, ClashKind, Heroes, Unit

LONG_RANGE = 8


def targets(game: Heroes, unit: Unit) -> list[Unit]:
    """The enemies that a unit can attack from where it stands."""
    enemy = 1 - unit.seat
    return neighbours(game, unit.hex, enemy) or (army(game, enemy) if is_ranged(game, unit) else [])


def new_clash(game: Heroes, attacker: Unit, target: Unit, kind: ClashKind, value: int | None = None) -> Clash:
    """A strike before any card is played."""
    clash = Clash(
        attacker.id, target.id, kind, attacker.hex, target.hex, value, cover=cover(game, attacker, target)
    )
    if kind == "retaliation":
        provoker = abilities(game, target)
        clash.dreaded = "dread" in provoker
        if weaken := provoker.get("weaken_retaliation"):
            clash.attack -= weaken.n
        if braced := provoker.get("braced"):
            clash.defense += braced.n
    elif game.turn and game.turn.unit == attacker.id:
        clash.attack += game.turn.attack_bonus
    return clash


def attack_abilities(game: Heroes, clash: Clash) -> Abilities:
    """Those that trigger on an attack count only in the first strike of a unit's own activation (H-18)."""
    return abilities(game, game.units[clash.attacker]) if clash.kind == "attack" else NO_ABILITIES


def is_melee(clash: Clash) -> bool:
    return adjacent(clash.origin, clash.hex)


def has_penalty(game: Heroes, clash: Clash) -> bool:
    attacker = game.units[clash.attacker]
    if not is_ranged(game, attacker) or "no_penalty" in attack_abilities(game, clash):
        return False
    if is_melee(clash):
        return "no_melee_penalty" not in abilities(game, attacker)
    return TOWER not in (clash.origin, clash.hex) and GRID.distance(clash.origin, clash.hex) >= LONG_RANGE


def attack_roll(game: Heroes, clash: Clash) -> RollDice:
    attacker = game.units[clash.attacker]
    always, attacking = abilities(game, attacker), attack_abilities(game, clash)
    lower = clash.dreaded or has_penalty(game, clash)
    higher = "best_of_two" in attacking or "best_of_two_always" in always
    keep: Keep = "all" if lower == higher else "lower" if lower else "higher"
    roll = RollDice(attacker.seat, "attack", (PLUS,), 1 if keep == "all" else 2, keep)
    roll.start_at_minus = "enemy_die_minus" in abilities(game, game.units[clash.target])
    if "always_reroll" in always:
        roll.always_reroll = always["always_reroll"].faces
    if attacking:
        if "sum_two_dice" in attacking:
            roll.count, roll.keep = 2, "all"
        if "reroll_once" in attacking:
            roll.reroll_once = attacking["reroll_once"].faces
        if "may_reroll" in attacking:
            roll.may_reroll = attacking["may_reroll"].faces
        roll.charge_reroll = "charge_reroll" in attacking and bool(
            game.turn and game.turn.moved_from != OFF_BOARD
        )
    return roll


def rolls_die(game: Heroes, clash: Clash) -> bool:
    return not clash.no_die and "ignore_own_die" not in attack_abilities(game, clash)


def rolls_defense_die(game: Heroes, target: Unit) -> bool:
    return target.defending or any(
        "guard_aura" in abilities(game, friend) for friend in neighbours(game, target.hex, target.seat)
    )


def attack_value(game: Heroes, clash: Clash, faces: tuple[int, ...] = ()) -> int:
    attacker = game.units[clash.attacker]
    value = (side(game, attacker).attack if clash.value is None else clash.value) + clash.attack
    if game.ongoing and not is_melee(clash) and clash.attacker != clash.target:
        value += sum(card.amount for card in archery(game, attacker))
    if attacking := attack_abilities(game, clash):
        if (hates := attacking.get("hates")) and hates.unit == game.units[clash.target].card:
            value += hates.n
        value += _showing(attacking, "attack_on_faces", faces)
    return max(0, value)


def defense_value(game: Heroes, clash: Clash, faces: tuple[int, ...] = ()) -> int:
    target = game.units[clash.target]
    printed = 0 if "pierce" in attack_abilities(game, clash) else side(game, target).defense
    return max(0, printed + clash.defense + _showing(abilities(game, target), "defense_on_faces", faces))


def die_result(game: Heroes, clash: Clash, faces: tuple[int, ...]) -> int:
    result = sum(faces)
    if faces and (bonus := attack_abilities(game, clash).get("die_bonus")):
        result += bonus.n
    return (3 * result if clash.tripled else result) - clash.morale_penalty


def damage(game: Heroes, clash: Clash, faces: tuple[int, ...]) -> int:
    """With these faces kept; with none, if the die is not rolled or is ignored."""
    total = attack_value(game, clash, faces) + die_result(game, clash, faces)
    return max(0, total - defense_value(game, clash, faces) - clash.cover)


def would_fall(game: Heroes, unit: Unit, amount: int) -> bool:
    """Whether the side that shows would reach 0 health (H-32)."""
    return unit.damage + amount >= health(game, unit)


def will_retaliate(game: Heroes, attacker: Unit, target: Unit) -> bool:
    """Whether a unit that has survived an attack strikes back (H-25)."""
    return (
        target.seat != attacker.seat
        and adjacent(attacker.hex, target.hex)
        and (not target.retaliated or "unlimited_retaliation" in abilities(game, target))
        and "no_retaliation" not in abilities(game, attacker)
    )


def face_odds(game: Heroes, clash: Clash) -> dict[tuple[int, ...], float]:
    """The chance of each set of faces kept, before morale and optional rerolls."""
    if not rolls_die(game, clash):
        return {(): 1.0}
    roll = attack_roll(game, clash)
    faces = [face for face in game.pack.dice.attack if face not in roll.always_reroll]
    first = [MINUS] if roll.start_at_minus else faces
    rerolled = roll.reroll_once + roll.always_reroll
    die: dict[int, float] = defaultdict(float)
    for face, again in product(first, faces):
        die[again if face in rerolled else face] += 1 / len(first) / len(faces)
    odds: dict[tuple[int, ...], float] = defaultdict(float)
    for rolled in product(die, repeat=roll.count):
        chance = 1.0
        for face in rolled:
            chance *= die[face]
        odds[kept(rolled, roll.keep)] += chance
    return odds


def _showing(traits: Abilities, name: str, faces: tuple[int, ...]) -> int:
    ability = traits.get(name)
    return sum(face in ability.faces for face in faces) if ability else 0
