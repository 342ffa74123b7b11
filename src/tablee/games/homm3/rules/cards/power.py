"""A cast's power, and what that power achieves (H-12)."""

from tablee.games.homm3.pack import TIERS, Effect, HeroCard, Pack, PowerStep
from tablee.games.homm3.rules.buildings import cube_uses
from tablee.games.homm3.rules.ongoing import player_effects
from tablee.games.homm3.rules.units import army_abilities
from tablee.games.homm3.state import NO_UNIT, Casting, Heroes, UnitId
from tablee.kit.content import per_pack


def casting_of(game: Heroes) -> Casting:
    assert game.casting
    return game.casting


def cast_effect(game: Heroes, card: str) -> Effect:
    return _cast_effects(game.pack)[card]


@per_pack
def _cast_effects(pack: Pack) -> dict[str, Effect]:
    """Each card's first option that has steps of power."""
    return {
        id: effect for id, card in pack.cards.items() for effect in reversed(card.options) if effect.steps
    }


def power_changes(game: Heroes, seat: int, card: HeroCard) -> list[tuple[str, int]]:
    """What raises or lowers a spell before any card is added: the key of its name, and by how much."""
    if card.kind != "spell":
        return []
    changes = [(f"unit.{unit.card}", -each.n) for unit, each in army_abilities(game, 1 - seat, "dampen")]
    if card.school in ("fire", "any"):
        changes += [(f"card.{each.card}", each.amount) for each in player_effects(game, seat, "fire_mastery")]
    if boost := game.players[seat].spell_boost:
        changes.append(("ability.spell_boost", boost))
    return changes


def base_power(game: Heroes, seat: int, card: HeroCard) -> int:
    """It may be negative; the floor applies to the total."""
    return sum(change for _, change in power_changes(game, seat, card))


def most_power(game: Heroes, seat: int, id: str) -> int:
    """What the seat's other hand cards could raise this one to, erring high so as to hide no cast."""
    player = game.players[seat]
    others = [card.face for card in player.hand]
    others.remove(id)
    power = base_power(game, seat, game.pack.cards[id])
    power += game.pack.cards[id].kind == "spell" and "power" in cube_uses(game, seat)
    for other in others:
        card = game.pack.cards[other]
        gains = [e.power + e.draw for e in card.options if e.power and (player.expert_uses or not e.expert)]
        power += max(gains, default=card.kind == "spell")
    return power


def step_reached(game: Heroes, effect: Effect, power: int, unit: UnitId) -> PowerStep | None:
    """The highest step that this power meets, if it works on the unit's tier."""
    met = [step for step in effect.steps if step.power <= max(power, 0)]
    return met[-1] if met and _covers(game, met[-1], unit) else None


def power_needed(game: Heroes, effect: Effect, unit: UnitId) -> int | None:
    """For the cast to do anything to this unit."""
    return next((step.power for step in effect.steps if _covers(game, step, unit)), None)


def result(game: Heroes) -> PowerStep | None:
    casting = casting_of(game)
    power = casting.power if casting.held_to is None else casting.held_to
    return step_reached(game, cast_effect(game, casting.card), power, casting.unit)


def wants_power(game: Heroes) -> bool:
    """Whether more power would make the cast in progress do more."""
    now, best = result(game), cast_effect(game, casting_of(game).card).steps[-1]
    return now is None or (now.amount, now.jumps) != (best.amount, best.jumps)


def _covers(game: Heroes, step: PowerStep, unit: UnitId) -> bool:
    if unit == NO_UNIT:
        return True
    return TIERS.index(game.pack.units[game.units[unit].card].tier) <= TIERS.index(step.max_tier)
