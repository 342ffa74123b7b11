"""The booklet's terms, for the rules look-up. Our own cards have no place here."""

from pathlib import Path

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack import Pack
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words

TERMS = {
    "round": ("E-16", "sign", "round"),
    "reputation": ("E-1", "sign", "reputation"),
    "wounds": ("E-45", "sign", "wounds"),
    "damage": ("S-27", "sign", "damage"),
    "liberated": ("E-25", "hex", "hero-token"),
    "trading_post": ("E-12", "action", "trade"),
    "dragonslayers": ("S-20", "site", "dragonslayers"),
    "special_tile": ("E-8", "site", "tower"),
    "exhaust": ("E-49", "do", "exhaust"),
    "unveil": ("E-35", "do", "unveil"),
    "confront": ("E-41", "do", "confront"),
    "sack": ("E-48", "sign", "sacks"),
    "first_strike": ("E-61", "sign", "first"),
    "strike": ("S-12", "do", "assault"),
    "final_value": ("E-53", "sign", "dice"),
    "clover": ("E-55", "sign", "clover"),
    "gaar": ("E-56", "sign", "gaar"),
    "cards": ("E-58", "sign", "goldcard"),
    "elite": ("E-71", "sign", "bounty"),
    "minion": ("S-14", "enemy", "floating_skull"),
    "cemetery": ("S-1", "sign", "cemetery"),
    "purification": ("S-4", "sign", "purification"),
    "corrupted": ("S-21", "site", "corrupted"),
    "void": ("S-8", "site", "void"),
    "swamp": ("S-66", "site", "swamp"),
    "compass": ("S-9", "sign", "compass"),
    "obstacle": ("S-11", "sign", "warning"),
    "site_token": ("S-17", "sign", "site_token"),
    "acid": ("S-22", "sign", "acid"),
    "half_life": ("S-24", "hex", "half-life"),
    "carcass": ("S-25", "hex", "carcass"),
    "colony": ("S-45", "site", "colony"),
    "spyglass": ("S-52", "token", "spyglass"),
    "ferocity": ("S-74", "sign", "ferocity"),
    "weakening": ("S-78", "item", "vial"),
    "killing_blow": ("S-27", "do", "slay"),
    "banish": ("S-87", "do", "banish"),
    "evocation": ("S-84", "figure", "adraghor"),
    "fury": ("S-104", "sign", "fury"),
    "defence": ("S-100", "token", "defence"),
    "abyss": ("S-111", "site", "abyss"),
    "risen": ("S-121", "figure", "risen_demon"),
    "orb": ("S-142", "token", "orb"),
    "journey": ("S-159", "sign", "journey"),
    "fellowship": ("S-205", "sign", "fellowship"),
}
"""Each one's rule, and where its icon is listed."""


def glossary(words: Words, pack: Pack) -> list[Face]:
    """Each term is also named in the other language, since a box and its players may differ."""
    other = Words(Path(__file__).parents[1] / "locale", "fr" if words.language == "en" else "en")
    return [
        Face(
            words(f"keep.term.{term}"),
            icon(table, picture),
            "term",
            subtitle=other(f"keep.term.{term}"),
            notes=(Note(words(f"keep.term.{term}.text"), rule=rule),),
        )
        for term, (rule, table, picture) in TERMS.items()
    ]
