"""What follows the hordes' advance: portal tiles, and the Time Mages' steps (K-86 to K-91, K-98)."""

from tablee.games.kingdom_rush.companion.advance import March
from tablee.games.kingdom_rush.companion.foes import in_order, is_below, named, riders
from tablee.games.kingdom_rush.companion.notebook import STORM, TIME_MAGES, YOUNG_MAGE, Chronicle
from tablee.games.kingdom_rush.companion.path import path_of
from tablee.games.kingdom_rush.rules.portal_tiles import lacks_portals, takes_portal_tile
from tablee.games.kingdom_rush.scenarios.time_mages import mage_steps
from tablee.kit.companion import Talk, text

NO_ROOM = 0


def mages_are_due(game: Chronicle) -> bool:
    battle = game.battle
    if battle.chapter == STORM:
        return battle.lives.get(YOUNG_MAGE, 0) > 0
    return battle.chapter == TIME_MAGES and any(left > 0 for left in battle.lives.values())


def activate_mages(game: Chronicle, talk: Talk) -> None:
    if game.battle.chapter == STORM:
        _open_portals(game, talk, 1, "K-98")
        return
    placed = _open_portals(game, talk, game.pack.tokens.portal_tiles, "K-89")
    steps = mage_steps(game.pack, placed_a_tile=placed > 0)
    game.emit("keep.mages.step" if placed else "keep.mages.hasten", "K-89", n=steps)
    game.emit("keep.mages.arrive", "K-86")
    path = path_of(game)
    for mage in [foe for foe in in_order(game, path) if not foe.is_tray]:
        March(game, talk, path).walk(mage, steps)


def _open_portals(game: Chronicle, talk: Talk, most: int, rule: str) -> int:
    """Gives how many tiles were placed."""
    placed = 0
    if game.battle.guided:
        while placed < most and _open_portal(game, talk, rule):
            placed += 1
    else:
        placed = talk.number(text("keep.ask.tiles"), 0, most, rule)
    game.emit("keep.tiles_placed" if placed else "keep.no_tile", rule, n=placed)
    return placed


def _open_portal(game: Chronicle, talk: Talk, rule: str) -> bool:
    path, foes = path_of(game), game.battle.foes
    if not lacks_portals(game.pack, sum(foe.is_portal for foe in foes.values())):
        return False
    hordes = {
        foe.id: text("keep.foe", **named(path, foe))
        for foe in in_order(game, path)
        if takes_portal_tile(
            is_horde=foe.is_horde, below=is_below(game, path, foe), has_hero=bool(riders(game, foe))
        )
    }
    id = talk.pick(text("keep.ask.tile"), hordes | {NO_ROOM: text("keep.no_room")}, rule)
    if id == NO_ROOM:
        return False
    game.emit("keep.portal_opens", "K-87", **named(path, foes[id]))
    foes[id].portal_tile = True
    return True


def read_condition(game: Chronicle, talk: Talk) -> None:
    if game.battle.condition_turned:
        game.emit("keep.condition_turned", "K-91")
