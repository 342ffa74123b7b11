"""The Time Mages' portal tiles, which turn a horde into a portal (K-87, K-88, K-90)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.choices import Lay
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.trays import describe, heroes_on, tray_by_id, visible
from tablee.games.kingdom_rush.rules.volleys import fits
from tablee.games.kingdom_rush.state import Kingdom


def lacks_portals(pack: Pack, in_play: int) -> bool:
    """Tiles are placed until the portals are as many as the tiles (K-89, K-98)."""
    return in_play < pack.tokens.portal_tiles


def takes_portal_tile(*, is_horde: bool, below: bool, has_hero: bool) -> bool:
    """Whether a tray may, if the tile fits without destroying it (K-88, K-90)."""
    return is_horde and not (below or has_hero)


def portal_places(game: Kingdom) -> list[Lay]:
    if not lacks_portals(game.pack, sum(1 for tray in game.trays if tray.portal_level)):
        return []
    choices: list[Lay] = []
    for tray in game.trays:
        if takes_portal_tile(is_horde=tray.is_horde, below=tray.below, has_hero=bool(heroes_on(game, tray))):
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
