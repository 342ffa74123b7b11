"""What the campaign's chapters share (S-182, S-245)."""

from collections.abc import Iterable

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.rules.actions import spend_action
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.enemies import draw_foe, foe_of
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.state import Foe, World


def minions(game: World, levels: Iterable[int]) -> list[str]:
    return [deck_lists(game.pack)[f"minion{level}"][0] for level in levels]


class Chapter(SpecialRules):
    """With its goal met, it goes on for as long as the team likes."""

    held_combat: "type[HeldCombat]"

    def is_over(self, game: World) -> bool:
        return False

    def may_close(self, game: World) -> bool:
        return self.is_met(game)

    def meet_guard(self, game: World, seat: int) -> Step:
        return (
            self.held_combat(seat)
            if game.land[game.heroes[seat].hex].held
            else super().meet_guard(game, seat)
        )


class HeldCombat(Combat):
    """Forced by entering a hex, against all that hold it."""

    def start(self, game: World) -> Flow:
        spend_action(game, self.seat, "combat")
        return super().start(game)

    def row(self, game: World) -> list[Foe]:
        enemies, keys = game.pack.enemies, game.rules.holders(game, game.heroes[self.seat].hex)
        return [
            draw_foe(game, enemies[key].deck) if enemies[key].kind == "minion" else foe_of(game, key)
            for key in keys
        ]
