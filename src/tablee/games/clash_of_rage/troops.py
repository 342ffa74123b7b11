"""Units are counted by kind, since two of a kind are alike."""

from collections.abc import Sequence

Kind = int
"""0 to 2 for the types I to III. Vasconis is a kind apart, though he counts as a Templar."""
TYPES = (0, 1, 2)
TEMPLAR, VASCONIS = 2, 3
KINDS = (*TYPES, VASCONIS)

Troops = tuple[int, int, int, int]
NO_TROOPS: Troops = (0, 0, 0, 0)

AUTOMATON, PRISONER = 4, 5
SQUADS = ("I", "II", "III", "vasconis", "automaton", "prisoner")
"""All that may march: the kinds of unit, then the tokens that units escort."""


def troops_of(counts: Sequence[int]) -> Troops:
    """From a count for each type, or for each squad."""
    return counts[0], counts[1], counts[2], counts[VASCONIS] if len(counts) > VASCONIS else 0


def one(kind: Kind) -> Troops:
    return troops_of([int(each == kind) for each in KINDS])


def plus(a: Troops, b: Troops) -> Troops:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]


def minus(a: Troops, b: Troops) -> Troops:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]


def kinds_in(troops: Troops) -> list[Kind]:
    return [kind for kind in KINDS if troops[kind]]
