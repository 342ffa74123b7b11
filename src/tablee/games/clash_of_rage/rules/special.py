"""The rule points at which a side gains by the scenario or by its rewards. Each adds to the others (C-81)."""

from collections.abc import Sequence
from typing import Protocol

from tablee.engine.steps import Step
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.kit.picks import Pick


class Company(Protocol):
    """The players round the table, be it in a match or beside the real box."""

    turn: int

    def left_neighbour(self, seat: int) -> int: ...


class SpecialRule:
    key: str
    rule: str
    extra_weapons = 0
    """Slots, on each unit type."""
    extra_stone_units = 0
    forge_gold = 0
    """For each Forge, as an action ends."""

    def opening_rage(self, game: Company, side: SideId, enemy: SideId) -> int:
        return 0

    def opening_hourglasses(self, game: Realm, side: SideId, units: int) -> int:
        return 0

    def after_action(self, game: Realm, side: SideId) -> Sequence[Step]:
        return ()


class Reward(SpecialRule):
    tokens = 0
    """Restored with each scenario."""
    extra_gold = 0
    extra_crystals = 0
    withheld_figures = 0
    """Of each type."""
    moment = 0
    """Of its stratagem: those of an assault are played in this order."""

    def at_tactic_step(self, game: Realm, seat: int) -> Sequence[Step]:
        return ()

    def before_rival_action(self, game: Realm, seat: int) -> Sequence[Step]:
        return ()

    def before_initiative(self, game: Realm, seat: int) -> Sequence[Step]:
        return ()

    def stratagems(self, game: Realm, seat: int) -> Sequence[Pick]:
        """What a token could do as the seat's assault starts. Their verb is the reward's key."""
        return ()

    def play_stratagem(self, game: Realm, seat: int, choice: Pick) -> Sequence[Step]:
        return ()

    def after_combat(self, game: Realm, seat: int) -> Sequence[Step]:
        return ()


def rewards_of(game: Realm, side: SideId) -> list[Reward]:
    keys = game.sides[side].rewards
    return [game.scenario.book.rewards[key] for key in keys] if keys else []


def in_force(game: Realm, side: SideId) -> list[SpecialRule]:
    """The scenario's come first (C-85)."""
    return [game.rules, *rewards_of(game, side)]
