"""The ids by which a scene, its actions and its log point at things."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from tablee.games.kingdom_rush.state import OFF_MAP, Hero, Kingdom, Shot, TrayId
from tablee.kit.bits import members
from tablee.kit.scene import card_ids
from tablee.kit.squares import Square, SquareSet, square_name

ESCORT = "escort"


def cell_ids(spaces: Iterable[Square]) -> tuple[str, ...]:
    return tuple(map(square_name, spaces))


def cells_within(game: Kingdom, spaces: SquareSet) -> tuple[str, ...]:
    return cells_of(spaces & game.board.ground)


@lru_cache(maxsize=1 << 12)
def cells_of(spaces: SquareSet) -> tuple[str, ...]:
    return cell_ids(members(spaces))


def reach_cells(game: Kingdom, shots: Iterable[Shot]) -> tuple[str, ...]:
    return cells_within(game, spaces_reached(shots))


def spaces_reached(shots: Iterable[Shot]) -> SquareSet:
    return reduce(or_, (shot.reach for shot in shots), 0)


def tray_id(tray: TrayId) -> str:
    return f"t{tray}"


def hero_piece(card: str) -> str:
    return f"hero/{card}"


def hero_handle(hero: Hero) -> str:
    """What is clicked to move it: its piece or, off the map, its card."""
    return f"board/{hero.card}" if hero.space == OFF_MAP else hero_piece(hero.card)


def tower_pieces(game: Kingdom) -> list[str]:
    """In the order of `game.towers`. They are named by site, since a lost tower shifts that order."""
    return [id for _, id in card_ids("tower", (square_name(tower.site) for tower in game.towers))]


def hand_cards(game: Kingdom, seat: int) -> list[tuple[str, str]]:
    """Each tower with its id, by class and level."""
    return card_ids(f"hand{seat}", sorted(game.players[seat].hand, key=list(game.pack.towers).index))


def spell_card(spell: str) -> str:
    return f"spell/{spell}"


def ability_card(ability: str) -> str:
    return f"ability/{ability}"


def offer_card(name: object) -> str:
    return f"offer/{name}"


def panel_id(seat: int) -> str:
    return f"seat{seat}"
