"""A card's effects in words. Every figure comes from the pack, so that an edited card reads true."""

from collections.abc import Sequence

from tablee.games.homm3.pack import Effect, HeroCard, Pack, PowerStep
from tablee.games.homm3.rules.cards.uses import use_of
from tablee.kit.words import Words, capital, signed

_COMBAT_GAINS = ("attack", "defense", "power", "initiative", "health", "heal", "draw", "morale")
_MAP_GAINS = ("gold", "materials", "valuables", "movement", "discount")
# These qualify the gains, so they read after them.
_AFTERTHOUGHTS = frozenset({"draw_if_spell", "return_to_hand"})
# Which `step.` message words a cast's result. Any other cast is limited by its target's tier.
_STEP_KINDS = {
    **dict.fromkeys(("damage", "chain", "fireball", "fire_shield", "fire_wall", "blast"), "damage"),
    **dict.fromkeys(("attack", "bless"), "attack"),
    "defense": "defense",
    "initiative": "initiative",
    "cure": "heal",
    "prayer": "bonus",
    "town_portal": "movement",
}


def acts_in_combat(effect: Effect) -> bool:
    return use_of(effect) is not None


def effect_text(words: Words, effect: Effect) -> str:
    """Not capital, so that it can follow a title."""
    clauses = [
        words(f"gain.{gain}", n=n)
        for gain in (*_COMBAT_GAINS, *_MAP_GAINS, "then_discard")
        if (n := getattr(effect, gain))
    ]
    if effect.special:
        clauses.insert(len(clauses) if effect.special in _AFTERTHOUGHTS else 0, _special(words, effect))
    if effect.remove_self:
        clauses.append(words("gain.remove_self"))
    text = ", ".join(clauses)
    if effect.timing == "ongoing" and acts_in_combat(effect):
        if not effect.special:
            text = words("phrase.on_own_unit", text=text)
        lasts = {0: "combat", 1: "round"}.get(effect.rounds, "rounds")
        text = words(f"phrase.lasts_{lasts}", text=text, n=effect.rounds)
    return words("phrase.cost", n=effect.discard_cost, text=text) if effect.discard_cost else text


def option_grade(words: Words, card: HeroCard, effect: Effect) -> str:
    """Basic or Expert, on a card that has both."""
    if not any(option.expert for option in card.options):
        return ""
    return words("grade.expert" if effect.expert else "grade.basic")


def option_text(pack: Pack, words: Words, card_id: str, index: int) -> str:
    """A label for a menu."""
    card = pack.cards[card_id]
    effect = card.options[index]
    grade, text = option_grade(words, card, effect), effect_text(words, effect)
    return words("phrase.titled", title=grade, text=text) if grade else capital(text)


def ladder_text(words: Words, effect: Effect, steps: Sequence[PowerStep]) -> str:
    """Several steps on one line: "1 / 2 / 3 damage"."""
    kind = _STEP_KINDS.get(effect.special, "tier")
    # Numbers stay on one line, or a small card would break between two of them.
    figures = (" / " if kind == "tier" else "\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}").join(
        _figure(words, kind, step) for step in steps
    )
    return words(f"step.{kind}", figures=figures, n=max(abs(step.amount) for step in steps))


def tiers_text(words: Words, tiers: Sequence[str]) -> str:
    return words.one_of([words(f"tier.{tier}").lower() for tier in tiers])


def step_text(words: Words, effect: Effect, step: PowerStep) -> str:
    """What a cast does at one step of its power."""
    if step.jumps:
        return words("step.chain", n=step.amount, jumps=step.jumps)
    return ladder_text(words, effect, (step,))


def _figure(words: Words, kind: str, step: PowerStep) -> str:
    if kind == "tier":
        return words(f"tier.{step.max_tier}").lower()
    if kind in ("damage", "heal"):
        return "-".join(map(str, (step.amount, *step.jumps)))
    return signed(step.amount) if step.amount else "+0"


def _special(words: Words, effect: Effect) -> str:
    key = f"effect.{effect.special}"
    if cloak := effect.cloak:
        on = words.one_of([words(f"side.{side}") for side in cloak.on])
        return words(key, unit=cloak.unit, on=on, becomes=cloak.becomes)
    # A message `effect.<special>.<variant>`, where there is one, replaces the plain one.
    variants = {
        "lowers": any(step.amount < 0 for step in effect.steps),
        "free": effect.free,
        "capped": effect.max_power is not None,
        "with_power_cards": effect.with_power_cards,
        "attack_dice": "attack" in effect.dice,
        "opening": effect.timing == "instant",
    }
    key = next(
        (f"{key}.{name}" for name, holds in variants.items() if holds and f"{key}.{name}" in words), key
    )
    text = words(
        key,
        amount=effect.amount,
        search=effect.search,
        max_power=effect.max_power,
        gold_off=effect.gold_off,
        tiers=tiers_text(words, effect.tiers),
        jumps=len(effect.steps[0].jumps) if effect.steps else 0,
    )
    if effect.extra_spells:
        text = f"{text}, {words('gain.extra_spells', n=effect.extra_spells)}"
    if len(effect.steps) == 1:
        text = f"{text} ({step_text(words, effect, effect.steps[0])})"
    return text
