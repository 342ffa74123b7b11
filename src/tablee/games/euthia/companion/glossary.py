"""The booklet's terms, for the rules look-up. Our own cards have no place here."""

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack import Pack
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words

TERMS = {
    "round": ("sign", "round", "E-16"),
    "reputation": ("sign", "reputation", "E-1"),
    "wounds": ("sign", "wounds", "E-45"),
    "damage": ("sign", "damage", "S-27"),
    "liberated": ("hex", "hero-token", "E-25"),
    "trading_post": ("action", "trade", "E-12"),
    "dragonslayers": ("site", "dragonslayers", "S-20"),
    "special_tile": ("site", "tower", "E-8"),
    "exhaust": ("do", "exhaust", "E-49"),
    "unveil": ("do", "unveil", "E-35"),
    "confront": ("do", "confront", "E-41"),
    "sack": ("sign", "sacks", "E-48"),
    "first_strike": ("sign", "first", "E-61"),
    "strike": ("do", "assault", "S-12"),
    "final_value": ("sign", "dice", "E-53"),
    "clover": ("sign", "clover", "E-55"),
    "gaar": ("sign", "gaar", "E-56"),
    "cards": ("sign", "goldcard", "E-58"),
    "elite": ("sign", "bounty", "E-71"),
    "minion": ("enemy", "floating_skull", "S-14"),
    "cemetery": ("sign", "cemetery", "S-1"),
    "purification": ("sign", "purification", "S-4"),
    "corrupted": ("site", "corrupted", "S-21"),
    "void": ("site", "void", "S-8"),
    "swamp": ("site", "swamp", "S-66"),
    "compass": ("sign", "compass", "S-9"),
    "obstacle": ("sign", "warning", "S-11"),
    "site_token": ("sign", "site_token", "S-17"),
    "acid": ("sign", "acid", "S-22"),
    "half_life": ("hex", "half-life", "S-24"),
    "carcass": ("hex", "carcass", "S-25"),
    "colony": ("site", "colony", "S-45"),
    "spyglass": ("token", "spyglass", "S-52"),
    "ferocity": ("sign", "ferocity", "S-74"),
    "weakening": ("item", "vial", "S-78"),
    "killing_blow": ("do", "slay", "S-27"),
    "banish": ("do", "banish", "S-87"),
    "evocation": ("figure", "adraghor", "S-84"),
    "fury": ("sign", "fury", "S-104"),
    "defence": ("token", "defence", "S-100"),
    "abyss": ("site", "abyss", "S-111"),
    "risen": ("figure", "risen_demon", "S-121"),
    "orb": ("token", "orb", "S-142"),
    "journey": ("sign", "journey", "S-159"),
    "fellowship": ("sign", "fellowship", "S-205"),
}
"""Each with its picture and its rule."""


def glossary(words: Words, pack: Pack) -> list[Face]:
    return [
        Face(
            words(f"keep.term.{term}"),
            icon(table, picture),
            "term",
            notes=(Note(words(f"keep.term.{term}.text"), rule=rule),),
        )
        for term, (table, picture, rule) in TERMS.items()
    ]
