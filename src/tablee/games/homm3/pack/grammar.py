"""The effect words of cards and units, and the fields that each reads."""

from typing import NamedTuple


class Grammar(NamedTuple):
    timings: str = "instant"
    fields: str = ""
    """It needs these."""
    options: str = ""
    """It may have these."""
    targets: str = ""
    steps: str = ""
    """With any, it is cast, and its steps may have these."""


def _alike(grammar: Grammar, *words: str) -> dict[str, Grammar]:
    return dict.fromkeys(" ".join(words).split(), grammar)


_TIERED = "max_tier"
_ANY = "any_unit own_unit"

EFFECTS = {
    **_alike(
        Grammar(),
        "skip_neutrals triple_die enemy_discards spoil_morale gamble_morale recover_spell no_escape",
        "ignore_die reveal_tile attack_per_discard defense_per_discard lift_paralysis free_spell",
    ),
    **_alike(Grammar(fields="search"), "draw_two_keep_one search_own_deck dig_any"),
    "opening_spell": Grammar(options="free"),
    "recall_spell": Grammar(options="with_power_cards extra_spells"),
    "counter_spell": Grammar(options="max_power"),
    "after_own_cast": Grammar(fields="draw"),
    "swap_units": Grammar("instant activation"),
    "draw_if_spell": Grammar(fields="attack discard_cost"),
    "return_to_hand": Grammar(fields="defense discard_cost"),
    "cloak": Grammar(fields="cloak"),
    "archery": Grammar("ongoing", "amount", "initiative"),
    "luck": Grammar("ongoing", "dice"),
    "fire_mastery": Grammar("ongoing", "amount"),
    "draw_per_cast": Grammar("ongoing"),
    "extra_step": Grammar("ongoing"),
    "guild_discount": Grammar(fields="search", options="gold_off"),
    "half_reinforce": Grammar("map", "tiers"),
    "hire_neutral": Grammar("map"),
    "train": Grammar("map"),
    "fly": Grammar("map", options="movement"),
    "damage": Grammar("activation", targets=_ANY, steps="amount"),
    "chain": Grammar("activation", targets="any_unit", steps="amount jumps"),
    "fireball": Grammar("activation", steps="amount"),
    "blast": Grammar("activation", steps="amount"),
    "paralyse": Grammar("activation", targets=_ANY, steps=_TIERED),
    "teleport": Grammar("activation", targets="own_unit", steps=_TIERED),
    "attack": Grammar(targets="own_melee_attacker enemy_attacker", steps="amount"),
    "defense": Grammar(targets="own_attacked attacked_enemy", steps="amount"),
    "bless": Grammar(targets="own_melee_attacker", steps="amount"),
    "prayer": Grammar(targets=_ANY, steps="amount"),
    "cure": Grammar(targets="own_unit", steps="amount"),
    "counterstrike": Grammar(targets=_ANY, steps=_TIERED),
    "resurrect": Grammar(targets="own_attacked", steps=_TIERED),
    "anti_magic": Grammar("ongoing", targets=_ANY, steps=_TIERED),
    "disrupt": Grammar("ongoing", targets=_ANY, steps=_TIERED),
    "fire_shield": Grammar("ongoing", targets=_ANY, steps="amount"),
    "initiative": Grammar("ongoing", targets=_ANY, steps="amount"),
    "fire_wall": Grammar("ongoing", steps="amount"),
    "town_portal": Grammar("map", steps="amount"),
}
"""By an option's `special`. Without one, it is a plain gain."""

ABILITIES = {
    **_alike(
        Grammar(),
        "no_melee_penalty unlimited_retaliation guard_aura best_of_two no_penalty no_retaliation fly_back",
        "peek raise_on_defeat paralysis_immune best_of_two_always ignore_own_die enemy_die_minus extra_step",
        "sum_two_dice knockback magic_immune discard_to_ignore_die charge_reroll guardian dread",
        "strip_morale pierce magic_dodge root dispel death_stare two_targets spell_tax summon_demons",
        "arrow_immune fire_immune blink ongoing_spell_immune ongoing_immune",
    ),
    **_alike(
        Grammar(fields="n"),
        "regenerate cloud drain breath spell_armor braced mend_or_attack die_bonus stables_discount",
        "opening_draw enemy_discards dampen spell_armor_aura poison weaken_retaliation splash side_bite",
        "spell_boost dig_spell dig_spell_on_attack",
    ),
    **_alike(
        Grammar(fields="faces"),
        "defense_on_faces reroll_once always_reroll paralyse_on_faces may_reroll attack_on_faces",
        "draw_on_faces",
    ),
    "second_shot": Grammar(options="faces"),
    "retaliation_paralyses": Grammar(options="faces"),
    "hates": Grammar(fields="n unit"),
    "income": Grammar(options="gold valuables"),
}
