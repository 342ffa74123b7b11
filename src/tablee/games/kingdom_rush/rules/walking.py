"""Where a hero can go (K-21 to K-24, K-73, K-81)."""

from functools import cache, lru_cache

from tablee.games.kingdom_rush.choices import Move, move
from tablee.games.kingdom_rush.layout import BLOCKS, layout
from tablee.games.kingdom_rush.rules.heroes import tower_spaces, wasteland_spaces
from tablee.games.kingdom_rush.rules.trays import covered
from tablee.games.kingdom_rush.state import OFF_MAP, Hero, HeroId, Kingdom, Tray
from tablee.kit.bits import lowest, members
from tablee.kit.polyominoes import Cells
from tablee.kit.squares import Square, SquareSet, neighbours, spread


def open_ground(game: Kingdom) -> SquareSet:
    """The spaces that a hero may cross."""
    spaces = game.board.ground
    if game.wastelands:
        spaces &= ~wasteland_spaces(game)
    for tray in game.trays:
        if tray.boss:
            spaces &= ~(1 << tray.space)
    return spaces


def speed(game: Kingdom, hero: Hero) -> int:
    return 1 if game.under_twist("exhaustion") else game.pack.heroes[hero.card].move


def strides(game: Kingdom, hero: Hero) -> tuple[SquareSet, ...]:
    """The spaces within 0 movement points, then 1, and so on. A hero off the map comes in by the exit."""
    start = game.board.exit if hero.space == OFF_MAP else hero.space
    return _strides(start, speed(game, hero), open_ground(game))


@lru_cache(maxsize=1 << 9)
def _strides(start: Square, points: int, ground: SquareSet) -> tuple[SquareSet, ...]:
    within = [1 << start]
    for _ in range(points):
        within.append(spread(within[-1]) & ground)
    return tuple(within)


def way_to(game: Kingdom, hero: Hero, goal: Square) -> tuple[Square, ...]:
    """A shortest walk to a space in range, from its start."""
    way = [goal]
    for spaces in reversed(strides(game, hero)):
        if not spaces >> goal & 1:
            way.append(lowest(spaces & neighbours(way[-1])))
    return tuple(reversed(way))


def lifted_block(hero: Hero, tray: Tray) -> Cells:
    """A hero is lifted before it moves, so the cells that it had on the tray are free to it (K-24)."""
    return hero.block if hero.space == tray.space else 0


def stops(game: Kingdom, id: HeroId, spaces: SquareSet) -> list[Move]:
    """Each way to end a move on one of these spaces."""
    hero, bare = game.heroes[id], spaces & ~tower_spaces(game)
    moves: list[Move] = []
    for tray in game.trays:
        space = tray.space
        if spaces >> space & 1:
            bare &= ~(1 << space)
            if tray.is_horde and not tray.below:
                if taken := covered(game, tray):
                    taken &= ~lifted_block(hero, tray)
                moves += _footholds(id, space, tray.cells, taken)
    moves += _walks(id, bare)
    return moves


def walks(game: Kingdom, id: HeroId) -> list[Move]:
    return stops(game, id, strides(game, game.heroes[id])[-1])


@lru_cache(maxsize=1 << 12)
def _footholds(hero: HeroId, space: Square, printed: str, taken: Cells) -> tuple[Move, ...]:
    barred = taken | layout(printed).barred["figure"]
    return tuple([each for each in _stands(hero, space) if not each.block & barred])


@cache
def _stands(hero: HeroId, space: Square) -> tuple[Move, ...]:
    return tuple(move(hero, space, block) for block in BLOCKS)


@lru_cache(maxsize=1 << 10)
def _walks(hero: HeroId, spaces: SquareSet) -> tuple[Move, ...]:
    return tuple([move(hero, space) for space in members(spaces)])
