"""The first seat's chance of winning a combat, from sketches of the next rounds and the cards in hand."""

from collections.abc import Hashable
from functools import lru_cache
from math import tanh
from random import Random

from msgspec.structs import astuple

from tablee.games.homm3.bot.evaluation import boons, reserves
from tablee.games.homm3.bot.sketch import Luck, Sketch
from tablee.games.homm3.bot.stances import Stance, stance_of
from tablee.games.homm3.rules.board import on_board
from tablee.games.homm3.state import Heroes, Unit

SKETCHES = 6
# In log-odds. They follow a fit to the results of Skirmish bot games.
LEADS = (2.3, 1.7, 2.5)
"""At the end of this round and of those that follow."""
RESERVE, BOON = 0.28, 0.06
REMNANT = 6.0
"""A lead is a share of all that stands, and of this much more: cards can undo a small army's."""


class Outlook:
    def __init__(self) -> None:
        self._stances: dict[Hashable, Stance | None] = {}

    def chance(self, game: Heroes) -> float:
        stances = [(unit, stance) for unit in on_board(game) if (stance := self._stance(game, unit))]
        odds = RESERVE * (reserves(game, 0, is_seen=True) - reserves(game, 1, is_seen=True))
        odds += BOON * (boons(game, 0) - boons(game, 1))
        for fortune in _fortunes(game.chance.key, len(game.units)):
            sketch = Sketch(game, stances)
            for weight, luck in zip(LEADS, fortune, strict=True):
                sketch.play_round(luck)
                first, second = sketch.worths()
                odds += weight * (first - second) / (first + second + REMNANT) / SKETCHES
        return (1 + tanh(odds / 2)) / 2

    def _stance(self, game: Heroes, unit: Unit) -> Stance | None:
        effects = [astuple(each) for each in game.ongoing]
        key = (unit.id, unit.card, unit.side, unit.damage, unit.cloaks, unit.poison, unit.prayer, *effects)
        if key not in self._stances:
            self._stances[key] = stance_of(game, unit)
        return self._stances[key]


@lru_cache(maxsize=2)
def _fortunes(key: bytes, units: int) -> list[list[list[Luck]]]:
    """By sketch, round and unit. All simulations in one redeal get the same."""
    roll = Random(key).random
    return [
        [[Luck(roll(), roll(), roll(), roll()) for _ in range(units)] for _ in LEADS] for _ in range(SKETCHES)
    ]
