"""Chapter IV, optional: clear the Towers to weaken the bosses, and help the Priest (S-196 to S-198)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import START, Hex, centre_of
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.general.towers import centre_site
from tablee.games.euthia.rules.land import hold_tile, label_at
from tablee.games.euthia.scenarios.void.chapter import Chapter, HeldCombat, minions
from tablee.games.euthia.scenarios.void.team import for_team
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

IMPLORE = pick("implore")


def priests_cost(game: World) -> str:
    return for_team(game, game.pack.void.priest)


class TowerCombat(HeldCombat):
    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        place = game.fight.hex
        game.sheet.weakened.append(label_at(game, place))
        hold_tile(game, place, held=False)
        game.emit("boss_weakened", "S-198", colour=label_at(game, place), hex=centre_of(place))
        return ()


class TheTowers(Chapter):
    page = "void4"
    rule = "S-196"
    held_combat = TowerCombat

    def is_met(self, game: World) -> bool:
        return len(game.sheet.weakened) == len(game.sheet.towers)

    def may_close(self, game: World) -> bool:
        return True

    def extra_tiles(self, game: World) -> Sequence[str]:
        return ["rotunda", *(f"{colour}_tower" for colour in game.sheet.towers)]

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        if centre_site(game, anchor) == "tower":
            hold_tile(game, anchor, held=True)
            game.emit("tower_manned", "S-198", colour=label_at(game, anchor), hex=centre_of(anchor))

    def holders(self, game: World, place: Hex) -> Sequence[str]:
        return minions(game, game.pack.magic_towers[label_at(game, place)].minions)

    def offers(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        is_wanted = hero.hex == START and not game.sheet.priest_helped
        return [IMPLORE] if is_wanted and can_pay(game.pack, hero, priests_cost(game)) else []


class HelpPriest(Act):
    verb = "implore"

    def start(self, game: World) -> Flow:
        game.sheet.priest_helped = True
        game.emit("priest_helped", "S-199", seat=self.seat)
        return self.do(Pay(self.seat, priests_cost(game), "S-199"))
