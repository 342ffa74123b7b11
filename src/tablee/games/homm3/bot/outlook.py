"""The first seat's chance of winning a combat, from sketches of the next rounds and the cards in hand."""

from collections.abc import Hashable
from math import exp
from random import Random

from tablee.games.homm3.bot.evaluation import boons, reserves
from tablee.games.homm3.bot.sketch import DICE_A_TURN, Sketch
from tablee.games.homm3.bot.stances import Stance, stance_of
from tablee.games.homm3.rules.board import on_board
from tablee.games.homm3.state import Heroes, Unit

SKETCHES = 8
ROUNDS = 3
# In log-odds. They follow a fit to the results of Skirmish bot games.
LEAD, RESERVE, BOON = 5.5, 0.2, 0.1
REMNANT = 6.0
"""A lead is a share of all that stands, and of this much more: cards can undo a small army's."""


class Outlook:
    def __init__(self) -> None:
        self._stances: dict[Hashable, Stance | None] = {}

    def chance(self, game: Heroes) -> float:
        stances = [(unit, stance) for unit in on_board(game) if (stance := self._stance(game, unit))]
        # Simulations of the same redeal get the same luck.
        roll = Random(game.chance.key).random
        lead = 0.0
        for _ in range(SKETCHES):
            dice = [
                [DICE_A_TURN * roll() for _ in range(DICE_A_TURN * len(game.units))] for _ in range(ROUNDS)
            ]
            first, second = Sketch(game, stances).play(dice)
            lead += (first - second) / (first + second + REMNANT) / SKETCHES
        cards = reserves(game, 0, is_seen=True) - reserves(game, 1, is_seen=True)
        return 1 / (1 + exp(-LEAD * lead - RESERVE * cards - BOON * (boons(game, 0) - boons(game, 1))))

    def _stance(self, game: Heroes, unit: Unit) -> Stance | None:
        effects = [(each.card, each.unit, each.amount, each.initiative) for each in game.ongoing]
        key = (unit.id, unit.card, unit.side, unit.damage, unit.cloaks, unit.poison, unit.prayer, *effects)
        if key not in self._stances:
            self._stances[key] = stance_of(game, unit)
        return self._stances[key]
