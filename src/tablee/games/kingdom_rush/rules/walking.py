"""Where a hero can go (K-21 to K-24, K-73, K-81)."""

from functools import cache, lru_cache

from tablee.games.kingdom_rush.choices import Move, move
from tablee.games.kingdom_rush.layout import BLOCKS
from tablee.games.kingdom_rush.rules.heroes import tower_spaces, wasteland_spaces
from tablee.games.kingdom_rush.rules.trays import covered
from tablee.games.kingdom_rush.state import OFF_MAP, Hero, HeroId, Kingdom, Tray
from tablee.kit.bits import members
from tablee.kit.polyominoes import Cells
from tablee.kit.squares import Square, SquareSet, neighbours, spread


def open_ground(game: Kingdom) -> SquareSet:
    """The spaces that a hero may cross."""
    spaces = game.board.ground & ~wasteland_spaces(game)
    for tray in game.trays:
        if tray.boss:
            spaces &= ~(1 << tray.space)
    return spaces


def speed(game: Kingdom, hero: Hero) -> int:
    return 1 if game.under_twist("exhaustion") else game.pack.heroes[hero.card].move


def strides(game: Kingdom, hero: Hero) -> list[SquareSet]:
    """The spaces within 0 movement points, then 1, and so on. A hero off the map comes in by the exit."""
    ground = open_ground(game)
    within = [1 << (game.board.exit if hero.space == OFF_MAP else hero.space)]
    for _ in range(speed(game, hero)):
        within.append(spread(within[-1]) & ground)
    return within


def way_to(game: Kingdom, hero: Hero, goal: Square) -> tuple[Square, ...]:
    """A shortest walk to a space in range, from its start."""
    within = strides(game, hero)
    length = next(points for points, spaces in enumerate(within) if spaces >> goal & 1)
    way = [goal]
    for spaces in reversed(within[:length]):
        way.append(members(spaces & neighbours(way[-1]))[0])
    return tuple(reversed(way))


def lifted_block(hero: Hero, tray: Tray) -> Cells:
    """A hero is lifted before it moves, so the cells that it had on the tray are free to it (K-24)."""
    return hero.block if hero.space == tray.space else 0


def no_foothold(game: Kingdom, hero: Hero, tray: Tray) -> Cells:
    """The cells that its block may not have."""
    return covered(game, tray) & ~lifted_block(hero, tray) | tray.layout.barred["figure"]


def stops(game: Kingdom, id: HeroId, spaces: SquareSet) -> list[Move]:
    """Each way to end a move on one of these spaces."""
    bare = spaces & ~tower_spaces(game)
    moves: list[Move] = []
    for tray in game.trays:
        bare &= ~(1 << tray.space)
        if spaces >> tray.space & 1 and tray.is_horde and not tray.below:
            barred = no_foothold(game, game.heroes[id], tray)
            moves += [each for each in _stands(id, tray.space) if not each.block & barred]
    moves += _walks(id, bare)
    return moves


def walks(game: Kingdom, id: HeroId) -> list[Move]:
    return stops(game, id, strides(game, game.heroes[id])[-1])


@cache
def _stands(hero: HeroId, space: Square) -> tuple[Move, ...]:
    return tuple(move(hero, space, block) for block in BLOCKS)


@lru_cache(maxsize=512)
def _walks(hero: HeroId, spaces: SquareSet) -> tuple[Move, ...]:
    return tuple(move(hero, space) for space in members(spaces))
