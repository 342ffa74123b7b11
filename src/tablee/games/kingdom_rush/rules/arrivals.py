"""A card comes onto the map from a spawn token (K-6, K-7, K-70, K-80, K-81, K-95)."""

from collections.abc import Container, Iterable
from typing import TypeVar

from tablee.engine.steps import Step
from tablee.games.kingdom_rush.rules.bosses import add_boss, arrive
from tablee.games.kingdom_rush.rules.heroes import drive_off
from tablee.games.kingdom_rush.rules.kingdom import escape
from tablee.games.kingdom_rush.rules.marching import first_stop
from tablee.games.kingdom_rush.rules.trays import add_tray, describe, filled
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.bits import members
from tablee.kit.squares import Square

Terrain = TypeVar("Terrain")

STORM_DECK = 0
"""As a token: it is on no map, and draws first."""


def first_free(game: Kingdom, token: int) -> Square | None:
    return first_stop(game.board.routes[token], members(filled(game)))


def spawn(game: Kingdom, card: str, token: int) -> list[Step]:
    """Bring in a horde, a portal or a boss."""
    is_boss = card in game.pack.bosses
    if not is_boss:
        horde = game.pack.hordes[card]
        if not horde.cells:
            game.emit("empty_card", "K-70", token=token)
            return []
        token = _blaze_trail(game, horde.terrains) or token
    if token == STORM_DECK:
        token = min(game.board.tokens)
    free = first_free(game, token)
    space = game.board.tokens[token] if free is None else free
    tray = add_boss(game, card, space, token) if is_boss else add_tray(game, card, space, token)
    game.emit("spawned", "K-95" if is_boss else "K-6", **describe(tray), token=token)
    if free is None:
        return escape(game, tray)
    return arrive(game, space) if is_boss else drive_off(game, space, "K-6")


def cleared_wasteland(icons: Iterable[Terrain], in_play: Container[Terrain]) -> Terrain | None:
    """The first that a trailblazer's icons match, from the left (K-80)."""
    return next((terrain for terrain in icons if terrain in in_play), None)


def _blaze_trail(game: Kingdom, terrains: tuple[str, ...]) -> int | None:
    """The token that a trailblazer opens, if any."""
    if (terrain := cleared_wasteland(terrains, game.wastelands)) is None:
        return None
    token = game.wastelands.pop(terrain)
    game.emit("trail_blazed", "K-80", terrain=terrain, token=token)
    return token
