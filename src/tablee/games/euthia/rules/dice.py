"""Bands, Gaar and the odds of a combat, as pure functions (E-53 to E-57)."""

from bisect import bisect_right
from functools import lru_cache

from tablee.games.euthia.pack.base import Bands

LONGEST_DUEL = 100
"""In attacks. Two who cannot hurt each other would trade them for ever."""

Limits = tuple[int, ...]
"""The values of a roll from which its result changes."""
Chances = tuple[float, ...]


def band_of(value: int, limits: Limits) -> int:
    return bisect_right(limits, value)


def under_air(face: int) -> int:
    return 1 if face == 6 else face


@lru_cache(maxsize=1 << 10)
def band_chances(limits: Limits, modifier: int = 0, air: bool = False) -> Chances:
    faces = [under_air(face) if air else face for face in range(1, 7)]
    bands = [band_of(a + b + modifier, limits) for a in faces for b in faces]
    return tuple(bands.count(band) / len(bands) for band in range(len(limits) + 1))


@lru_cache(maxsize=1 << 10)
def raised(bands: Bands, more: int, *, only_hits: bool = False) -> Bands:
    a, b, c, d = (max(0, value + more) if value or not only_hits else 0 for value in bands)
    return a, b, c, d


def mean(bands: Bands, chances: Chances) -> float:
    return sum(value * chance for value, chance in zip(bands, chances, strict=True))


# Small caches: each full garbage collection walks through them, in the middle of a bot's answer.
@lru_cache(maxsize=1 << 12)
def falls_short(bands: Bands, chances: Chances, rolls: int, total: int) -> float:
    """The chance that so many rolls add up to less than the total."""
    if total <= 0 or not rolls:
        return float(total > 0)
    return sum(
        chance * falls_short(bands, chances, rolls - 1, total - value)
        for value, chance in zip(bands, chances, strict=True)
    )


@lru_cache(maxsize=1 << 12)
def victory_chance(
    health: int,
    blows: Bands,
    chances: Chances,
    foe_health: int,
    wounds: Bands,
    limits: Limits,
    foe_first: bool = True,
) -> float:
    """Of a hero who trades attacks with a foe, when neither uses a card, a Gaar or an effect."""
    won, standing, attacks = 0.0, float(foe_health > 0), 0
    while standing > 1e-6 and attacks < LONGEST_DUEL:
        attacks += 1
        alive = falls_short(wounds, band_chances(limits), attacks - (not foe_first), health)
        if alive < 1e-6:
            break
        left = falls_short(blows, chances, attacks, foe_health)
        won, standing = won + alive * (standing - left), left
    return won if foe_health > 0 else 1.0
