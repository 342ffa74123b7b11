"""Which cards can touch a unit, and how much of their damage it takes."""

from tablee.games.homm3.pack import Effect, HeroCard
from tablee.games.homm3.rules.board import neighbours
from tablee.games.homm3.rules.units import abilities, is_under
from tablee.games.homm3.state import Heroes, Unit


def can_affect(game: Heroes, card: HeroCard, effect: Effect, unit: Unit) -> bool:
    traits = abilities(game, unit)
    is_ongoing = effect.timing == "ongoing"
    if is_ongoing and "ongoing_immune" in traits:
        return False
    if card.kind != "spell":
        return True
    if "magic_immune" in traits or (is_ongoing and "ongoing_spell_immune" in traits):
        return False
    return not (game.ongoing and is_under(game, unit, "anti_magic"))


def card_damage(game: Heroes, card_id: str, amount: int, unit: Unit) -> int:
    """What is left of a spell's or a specialty's damage. Defense does not count (H-16)."""
    card = game.pack.cards[card_id]
    traits = abilities(game, unit)
    if card.kind != "spell":
        return 0 if "magic_immune" in traits else amount
    if (
        not can_affect(game, card, card.options[0], unit)
        or (card_id == "magic_arrow" and "arrow_immune" in traits)
        or (card.school == "fire" and "fire_immune" in traits)
    ):
        return 0
    armour = [traits.get("spell_armor")]
    armour += [
        abilities(game, u).get("spell_armor_aura") for u in (unit, *neighbours(game, unit.hex, unit.seat))
    ]
    return max(0, amount - sum(ability.n for ability in armour if ability))
