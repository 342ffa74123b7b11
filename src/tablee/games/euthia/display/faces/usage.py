"""When an effect may be used, and at what cost."""

from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.outfit import Use
from tablee.kit.scene import Note
from tablee.kit.words import Words, capital

_RULES = {
    "turn": "E-24",
    "heal": "E-63",
    "first": "E-62",
    "defend": "E-64",
    "roll": "E-54",
    "attack": "E-66",
    "win": "E-68",
}


def use_text(pack: Pack, words: Words, use: Use) -> str:
    return effects_text(pack, words, use.effects)


def use_note(pack: Pack, words: Words, use: Use) -> Note:
    text = words(f"usage.{use.cost}", effects=capital(use_text(pack, words, use)))
    return Note(text, words(f"timing.{use.timing}"), rule=_RULES[use.timing])
