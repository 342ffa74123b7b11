"""Armies written on one line each, as docs/heroes-3-armies.md describes."""

from collections.abc import Sequence

from tablee.engine.errors import TableeError
from tablee.games.homm3.army.army import Army
from tablee.games.homm3.army.checks import refusals
from tablee.games.homm3.army.reading import read_army
from tablee.games.homm3.army.refusal import Refusal, UnreadableError
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.wording import words_in

ROLES = ("attacker", "defender")
"""The options that hold the armies, by seat."""


def read_armies(pack: Pack, texts: Sequence[str], *, level: int, morale_decks: bool) -> tuple[Army, ...]:
    """The attacker's army, then the defender's if there is one. `level` holds for those that give none."""
    armies: list[Army] = []
    for role, text in zip(ROLES, texts, strict=False):
        try:
            army = read_army(pack, text)
        except UnreadableError as error:
            raise _error(pack, role, error.refusal) from None
        enemy = armies[0] if armies else Army()
        for refusal in refusals(pack, army, enemy, level=level, morale_decks=morale_decks):
            raise _error(pack, role, refusal)
        armies.append(army)
    return tuple(armies)


def _error(pack: Pack, role: str, refusal: Refusal) -> TableeError:
    words = words_in("en", pack)
    return TableeError(words("army.refused", role=role, reason=refusal.text(words)))
