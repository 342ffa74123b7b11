"""Reinforcing after a won Combat card (H-8, H-67)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.adventure.aside import aside_options, use_aside
from tablee.games.homm3.rules.adventure.recruiting import half_price_units, reinforce_at, reinforcing_price
from tablee.games.homm3.rules.pickers import DECLINE
from tablee.games.homm3.state import Heroes


class Necromancy(Step):
    """After a won combat, each such set-aside card may reinforce one unit at half its gold."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("necromancy", self.seat, self.options, then=self.picked, public=True)

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        choices = [
            pick("raise_dead", card, option, unit.id)
            for card, option, effect in aside_options(game, seat, lambda e: e.special == "half_reinforce")
            for unit in half_price_units(game, seat, effect.tiers)
        ]
        return [*choices, DECLINE]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice is DECLINE:
            return None
        use_aside(game, self.seat, choice)
        unit = game.units[choice.unit]
        return self.do(reinforce_at(unit, reinforcing_price(game, unit, halved=True)), then=self.start)
