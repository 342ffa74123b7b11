"""Chapter V: one try against each Supreme Boss (S-199 to S-204)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, centre_of, tile_of
from tablee.games.euthia.pack.scenarios import Setup
from tablee.games.euthia.rules.general.towers import centre_site
from tablee.games.euthia.rules.land import alter, hold_tile
from tablee.games.euthia.scenarios.void.chapter import Chapter, HeldCombat, minions
from tablee.games.euthia.state import World

REOPENING = "ritual"
"""Once its boss is defeated. Any other site stays closed under a Magic Defence token."""


def last_start_tile(setup: Setup, priest_helped: bool) -> str:
    return "rotunda" if priest_helped else setup.start


def bosses_left(game: World) -> list[str]:
    sheet = game.sheet
    return [colour for colour in sheet.towers if colour not in (*sheet.defeated, *sheet.banished)]


def boss_at(game: World, place: Hex) -> str:
    """The colour of the one that holds this hex."""
    seat = centre_of(place) if centre_site(game, place) == "lair" else place
    return next(
        each for each in game.sheet.towers if game.figures.get(game.pack.magic_towers[each].figure) == seat
    )


def company_of(game: World, colour: str) -> list[str]:
    """The boss on the side that it now shows, then its minions."""
    tower = game.pack.magic_towers[colour]
    return [*(tower.green if colour in game.sheet.weakened else tower.red), *minions(game, tower.escort)]


class SupremeCombat(HeldCombat):
    def reward(self, game: World, key: str) -> str:
        return game.pack.magic_towers[boss_at(game, game.fight.hex)].reward

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        _remove_boss(game, game.sheet.defeated, "boss_defeated", "S-203")
        if game.land[game.fight.hex].site == REOPENING:
            alter(game, game.fight.hex, locked=False)
        return ()

    def lose(self, game: World) -> None:
        _remove_boss(game, game.sheet.banished, "boss_banished", "S-204")


class TheSupremeBosses(Chapter):
    page = "void5"
    rule = "S-199"
    held_combat = SupremeCombat

    def is_met(self, game: World) -> bool:
        return len(game.sheet.defeated) == len(game.sheet.towers)

    def is_over(self, game: World) -> bool:
        return not bosses_left(game)

    def start_tile(self, game: World) -> str:
        return last_start_tile(game.setup, game.sheet.priest_helped)

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        sites = {
            game.land[each].site: each for each in (centre_of(anchor), *tile_of(anchor)) if each in game.land
        }
        for tower in (game.pack.magic_towers[colour] for colour in bosses_left(game)):
            if tower.figure not in game.figures and (place := sites.get(tower.site)):
                game.figures[tower.figure] = place
                alter(game, place, monster=0, elite=0, loot="", locked=True, held=True)
                if tower.site == "lair":
                    hold_tile(game, place, held=True)
                game.emit("appeared", "S-201", figure=tower.figure, hex=place)

    def holders(self, game: World, place: Hex) -> Sequence[str]:
        return company_of(game, boss_at(game, place))


def _remove_boss(game: World, fates: list[str], event: str, rule: str) -> None:
    colour = boss_at(game, game.fight.hex)
    tower = game.pack.magic_towers[colour]
    place = game.figures.pop(tower.figure)
    fates.append(colour)
    alter(game, place, held=False)
    if tower.site == "lair":
        alter(game, place, locked=False)
        hold_tile(game, place, held=False)
    game.emit(event, rule, figure=tower.figure, hex=place)
