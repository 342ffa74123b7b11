"""The faces of resource and treasure dice."""

from collections.abc import Iterable

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.reward_text import gain_text, resources_text
from tablee.games.homm3.pack import Gain, Pack
from tablee.games.homm3.rules.adventure.loot import die_faces
from tablee.games.homm3.rules.resources import RESOURCES, amounts
from tablee.kit.scene import Die
from tablee.kit.words import Words

_SIGNS = {
    **{name: ("sign", name) for name in (*RESOURCES, "experience")},
    "resource_dice": ("sign", "die"),
    "treasure_dice": ("sign", "artifact"),
    "movement": ("sign", "move"),
    "trade": ("town", "trade"),
    "remove_card": ("sign", "discard"),
}


def gain_icon(gain: Gain) -> str:
    if gain.search:
        return icon("sign", gain.search)
    return icon(*next((sign for field, sign in _SIGNS.items() if getattr(gain, field)), ("sign", "level")))


def loot_dice(pack: Pack, words: Words, kind: str, faces: Iterable[int]) -> tuple[Die, ...]:
    gains = [die_faces(pack, kind)[face] for face in faces]
    return tuple(
        Die(f"die{place}", _number(gain), icon=gain_icon(gain), name=face_text(words, gain))
        for place, gain in enumerate(gains)
    )


def face_text(words: Words, gain: Gain) -> str:
    """With no plus sign: the astrologers and the roll for first player do not give what a face shows."""
    return resources_text(words, gain) if any(amounts(gain).values()) else gain_text(words, gain)


def _number(gain: Gain) -> str:
    return str(gain.gold + gain.materials + gain.valuables + gain.experience + gain.resource_dice or "")
