"""The mini-boss and the final boss (S-172, S-173, S-179, S-239)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack.paths import JOURNEY_LEVELS
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.actions import spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.rules.enemies import foe_of, reinforce
from tablee.games.euthia.rules.land import alter
from tablee.games.euthia.rules.rounds import Rounds
from tablee.games.euthia.scenarios.paths.journey import accomplish, cards_of, open_parts
from tablee.games.euthia.scenarios.paths.landmarks import claim_site, release_site
from tablee.games.euthia.state import Foe, World
from tablee.kit.picks import pick

MINI_BOSS, FINAL_BOSS = "mini_boss", "final_boss"
ENGAGE = pick("engage")


def final_boss(game: World) -> str:
    return game.pack.journeys[cards_of(game, JOURNEY_LEVELS[-1])[0]].tasks[0].enemy


def place_mini_boss(game: World) -> None:
    if place := claim_site(game, MINI_BOSS, "S-172"):
        alter(game, place, locked=True)


class FaceBoss(Act):
    """Either one, on the hero's hex."""

    verb = "engage"

    def start(self, game: World) -> Flow:
        spend_action(game, self.seat, "combat")
        if game.figures.get(FINAL_BOSS) == game.heroes[self.seat].hex:
            return self.do(FinalCombat(self.seat), then=self.end_adventure)
        return self.do(MiniBossCombat(self.seat))

    def end_adventure(self, game: World) -> Flow:
        return self.abort(Rounds)


class MiniBossCombat(Combat):
    """Its card is only borrowed, so it leaves no trophy."""

    def row(self, game: World) -> list[Foe]:
        task = open_parts(game, "mini_boss")[0].task
        foe = foe_of(game, task.enemy)
        reinforce(game, foe, task.tokens)
        return [foe]

    def reward(self, game: World, key: str) -> str:
        return ""

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        alter(game, release_site(game, MINI_BOSS), locked=False)
        note_deed(game, self.seat, "liberated")
        accomplish(game, open_parts(game, "mini_boss")[0].id)
        return ()


class FinalCombat(Combat):
    def row(self, game: World) -> list[Foe]:
        return [foe_of(game, final_boss(game))]

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        game.story(Journey).fate = "slain"
        alter(game, game.figures.pop(FINAL_BOSS), held=False)
        accomplish(game, open_parts(game, "boss")[0].id)
        return ()

    def lose(self, game: World) -> None:
        game.story(Journey).fate = "fell"
