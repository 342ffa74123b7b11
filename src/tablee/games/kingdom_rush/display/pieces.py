"""What stands on the map: towers, heroes, Lilith and the trays."""

from collections.abc import Iterator, Mapping

from tablee.games.kingdom_rush import state
from tablee.games.kingdom_rush.board import Board
from tablee.games.kingdom_rush.display.foe_faces import tray_face
from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.display.ids import (
    ESCORT,
    cells_of,
    cells_within,
    hero_piece,
    spaces_reached,
    tower_pieces,
    tray_id,
)
from tablee.games.kingdom_rush.display.marks import marks_of
from tablee.games.kingdom_rush.display.story_faces import escort_face
from tablee.games.kingdom_rush.display.team_faces import hero_now, tower_face
from tablee.games.kingdom_rush.pack import SIDE, SOLDIER, Pack
from tablee.games.kingdom_rush.rules.trays import heroes_on, trays_at, visible
from tablee.games.kingdom_rush.rules.volleys import shots_of
from tablee.games.kingdom_rush.rules.walking import strides
from tablee.games.kingdom_rush.state import OFF_MAP, Hero, Kingdom, Tower, Tray, TrayId
from tablee.kit import scene
from tablee.kit.bits import members
from tablee.kit.memory import remembered
from tablee.kit.polyominoes import Cells
from tablee.kit.scene import Gauge, Note, Piece, Tile
from tablee.kit.squares import Square, square_name
from tablee.kit.words import Words

_RANKS = ("bronze", "silver", "gold", "azure")


def pieces(game: Kingdom, words: Words, active: str) -> Iterator[Piece]:
    for id, tower in zip(tower_pieces(game), game.towers, strict=True):
        yield _tower(game, words, tower, id, active)
    for hero in game.heroes:
        if hero.space != OFF_MAP:
            yield _hero(game, words, hero, active)
    if game.escort != OFF_MAP:
        yield Piece(ESCORT, square_name(game.escort), None, escort_face(game.pack, words))


def tower_reach(pack: Pack, board: Board, tower: str, site: Square, facing: int) -> tuple[str, ...]:
    return cells_of(spaces_reached(shots_of(pack, pack.towers[tower].attack, site, facing)) & board.ground)


def trays(game: Kingdom, words: Words, refusals: Mapping[TrayId, Note]) -> Iterator[scene.Tray]:
    for tray in game.trays:
        left = visible(game, tray).bit_count()
        yield scene.Tray(
            id=tray_id(tray.id),
            cell=square_name(tray.space),
            face=tray_face(game, words, tray),
            side=SIDE,
            marks=marks_of(game.pack, words, tray.card, tray.cells),
            tiles=tuple(_tiles(game, words, tray)),
            left=Gauge(left, tray.layout.enemies.bit_count(), words("stat.left")),
            below=tray.below,
            refusal=refusals.get(tray.id),
        )


def _tower(game: Kingdom, words: Words, tower: Tower, id: str, active: str) -> Piece:
    return Piece(
        id=id,
        cell=square_name(tower.site),
        seat=tower.seat,
        face=tower_face(game.pack, words, tower.card),
        rank=_RANKS[game.pack.towers[tower.card].level - 1],
        marks=(stat(words, "flipped", "", "K-30", "bad"),) if tower.flipped else (),
        active=id == active,
        spent=tower.flipped,
        reach=tower_reach(game.pack, game.board, tower.card, tower.site, tower.facing),
        facing=tower.facing,
    )


def _hero(game: Kingdom, words: Words, hero: Hero, active: str) -> Piece:
    id = hero_piece(hero.card)
    return Piece(
        id=id,
        cell=square_name(hero.space),
        seat=hero.seat,
        face=hero_now(game, words, hero),
        health=Gauge(hero.health, game.pack.heroes[hero.card].health, words("stat.health")),
        marks=(stat(words, "shielded", "", "K-111", "good"),) if hero.shielded else (),
        active=id == active,
        spent=hero.activated and id != active,
        reach=cells_within(game, strides(game, hero)[-1]),
        on_tray=next(
            (tray_id(tray.id) for tray in trays_at(game, hero.space) if hero in heroes_on(game, tray)), ""
        ),
    )


def _tiles(game: Kingdom, words: Words, tray: Tray) -> Iterator[Tile]:
    if tray.tiles or tray.soldiers or tray.portal_tile:
        yield from _covers(game.pack, words, tray.tiles, tray.soldiers, tray.portal_tile)
    for hero in heroes_on(game, tray):
        name = words(f"hero.{hero.card}")
        yield Tile(hero.block, "hero", icon("hero", hero.card, game.pack), name, hero_piece(hero.card))


@remembered
def _covers(
    pack: Pack, words: Words, tiles: tuple[state.Tile, ...], soldiers: Cells, portal: Cells
) -> tuple[Tile, ...]:
    laid: list[tuple[int, str]] = [(tile.cells, tile.damage) for tile in tiles]
    laid += [(1 << cell, SOLDIER) for cell in members(soldiers)]
    if portal:
        laid.append((portal, "portal"))
    return tuple(Tile(cells, kind, icon("cover", kind), words(f"cover.{kind}")) for cells, kind in laid)
