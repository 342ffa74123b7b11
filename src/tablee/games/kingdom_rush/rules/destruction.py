"""Phase 3: trays whose enemies are all covered are destroyed (K-32 to K-34, K-71, K-72, K-84)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.rules.bosses import LoseLife
from tablee.games.kingdom_rush.rules.decks import draw
from tablee.games.kingdom_rush.rules.heroes import drive_off, wound
from tablee.games.kingdom_rush.rules.trays import (
    add_tray,
    describe,
    heroes_on,
    marching_order,
    remove,
    tray_by_id,
    trays_at,
    visible,
)
from tablee.games.kingdom_rush.state import Kingdom, Tray, TrayId


class DestroyTrays(Step):
    def start(self, game: Kingdom) -> Flow:
        game.phase = 3
        trays = sorted(game.trays, key=lambda tray: marching_order(game, tray))
        return self.do(*(Destroy(tray.id) for tray in trays if not visible(game, tray)))


class Destroy(Step):
    tray: TrayId

    def start(self, game: Kingdom) -> Flow:
        tray = tray_by_id(game, self.tray)
        # A boss's retaliation may have felled a hero who stood here.
        if visible(game, tray):
            return None
        if tray.boss:
            return self.do(LoseLife(tray.id))
        heroes = heroes_on(game, tray)
        remove(game, tray)
        crystals = 0 if tray.layout.haunted else game.rules.bounty(game, tray)
        game.crystals += crystals
        game.emit("destroyed", "K-32", **describe(tray), crystals=crystals)
        if tray.layout.level:
            game.portals_left -= 1
        wound(game, heroes, "K-33")
        for hero in heroes:
            hero.block = 0
        if tray.layout.haunted:
            _raise_ghost(game, tray)
        if trays_at(game, tray.space):
            return self.do(*drive_off(game, tray.space, "K-71" if tray.layout.haunted else "K-84"))
        return None


def _raise_ghost(game: Kingdom, fallen: Tray) -> None:
    if card := draw(game, "ghost", in_play=[tray.card for tray in game.trays]):
        game.emit("ghost_rose", "K-71", **describe(add_tray(game, card, fallen.space, fallen.route)))
