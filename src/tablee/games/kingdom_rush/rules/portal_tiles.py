"""The Time Mages' portal tiles, which turn a horde into a portal (K-87, K-88, K-90)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.choices import Lay
from tablee.games.kingdom_rush.rules.trays import describe, heroes_on, tray_by_id, visible
from tablee.games.kingdom_rush.rules.volleys import fits
from tablee.games.kingdom_rush.state import Kingdom


def portal_places(game: Kingdom) -> list[Lay]:
    """None once the portals in play are as many as the tiles."""
    if sum(1 for tray in game.trays if tray.portal_level) >= game.pack.tokens.portal_tiles:
        return []
    choices: list[Lay] = []
    for tray in game.trays:
        if tray.is_horde and not (tray.below or heroes_on(game, tray)):
            standing = visible(game, tray)
            places = fits(game, game.pack.tokens.portal_tile, tray, "true", None)
            choices += [each for each in places if standing & ~each.cells]
    return choices


class OpenPortal(Step):
    """Its result is whether a tile was placed."""

    def start(self, game: Kingdom) -> Flow:
        if not portal_places(game):
            return False
        return self.ask_team("portal_tile", game.seats, self.places, then=self.place)

    def places(self, game: Kingdom, seat: int) -> list[Lay]:
        return portal_places(game)

    def place(self, game: Kingdom, choice: Lay) -> Flow:
        tray = tray_by_id(game, choice.tray)
        tray.portal_tile = choice.cells
        game.emit("portal_opened", "K-88", **describe(tray))
        return True
