"""The closed vocabulary in which cards say what they give and what they ask.

Effects read `gold 2, gem any, resource mountain 2`. A cost reads `2 silver + 1 gem / 1 goldcard`: either side
of a slash will do, and the narrower of two overlapping dues comes first.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Verbs = tuple[str, ...]

ACTIONS = ("mining", "trade", "combat")
CARD_KINDS = ("silver", "goldcard")

PASSIVE = ("maxhp", "sacks", "roll", "extra", "block")
ANYTIME = ("gold", "rep", "gaar", "move", "heal", *CARD_KINDS)
REWARD = (*ANYTIME, "potion", "gem", "essence", "resource", "item", "token", "treasure", "ritual")
PERIL = ("wound", *REWARD)
OMEN = (*PERIL, "curse", "dent")
"""Of a clue: it may bring a Cursed Ability or a Damaged Armour token."""
ENEMY_CARD = ("e.roll", "e.wound", "e.heal", "e.shield", "clover")
USES: dict[str, Verbs] = {
    "turn": (*ANYTIME, "teleport", "action"),
    "heal": ANYTIME,
    "first": (*ANYTIME, "clover", "damage", "stun"),
    "defend": (*ANYTIME, "clover", "block"),
    "roll": (*ANYTIME, "clover", "roll"),
    "attack": (*ANYTIME, "clover", "extra", "wound"),
    "win": ANYTIME,
}
"""By timing. None gives an item, which could give itself again."""
VERBS = tuple(
    dict.fromkeys(
        (*OMEN, *(verb for verbs in USES.values() for verb in verbs), "ready", *PASSIVE, *ENEMY_CARD)
    )
)
TOKENS = ("spyglass", "defence", "protection", "orb", "crystal", "entity")
DUES = ("gold", "gaar", *CARD_KINDS)
"""What a cost may ask besides goods."""
_NUMBER = re.compile(r"[+-]?[0-9]+")


class Effect(NamedTuple):
    verb: str
    name: str
    n: int


class Due(NamedTuple):
    n: int
    tag: str
    """`gold`, `gaar`, a kind of card, or an item's key, kind or tag."""


@lru_cache(maxsize=1 << 12)
def effects(text: str) -> tuple[Effect, ...]:
    return tuple(_effect(*part.split()) for part in text.split(",") if part.strip())


def _effect(verb: str, *words: str) -> Effect:
    if words and words[-1].removeprefix("-").isdecimal():
        return Effect(verb, " ".join(words[:-1]), int(words[-1]))
    return Effect(verb, " ".join(words), 1)


def written(gains: Iterable[Effect]) -> str:
    return ", ".join(" ".join(filter(None, (verb, name, str(n)))) for verb, name, n in gains)


@lru_cache(maxsize=1 << 12)
def amount(text: str, verb: str) -> int:
    return sum(effect.n for effect in effects(text) if effect.verb == verb)


@lru_cache(maxsize=1 << 12)
def ways(cost: str) -> tuple[tuple[Due, ...], ...]:
    """Raises a ValueError for a due that is not a number and a word."""
    return tuple(
        tuple(Due(int(n), tag) for n, tag in map(str.split, way.split("+"))) for way in cost.split("/")
    )


def spelt_effects(text: str) -> str:
    """As people type them, such as `gold: 2; 3 rep`, in the one spelling that a pack keeps."""
    return ", ".join(" ".join([*words, *numbers]) for numbers, words in _terms(text, "[,;]"))


def spelt_cost(text: str) -> str:
    """The same, for `silver: 2, 1 gem/1 goldcard`."""
    sides = (_terms(side, "[,;+]") for side in text.split("/"))
    return " / ".join(" + ".join(" ".join([*ns, *words]) for ns, words in side) for side in sides if side)


def _terms(text: str, separators: str) -> list[tuple[list[str], list[str]]]:
    """The numbers and the words of each part."""
    parts = (re.findall(r"[^\s:=]+", part) for part in re.split(separators, text))
    return [
        (
            [word.removeprefix("+") for word in part if _NUMBER.fullmatch(word)],
            [word for word in part if not _NUMBER.fullmatch(word)],
        )
        for part in parts
        if part
    ]
