"""The tiles that the workshop draws on, and lays."""

from msgspec.structs import replace

from tablee.games.clash_of_rage.board import board_of
from tablee.games.clash_of_rage.display.gallery import alone, board_picture
from tablee.games.clash_of_rage.pack import Pack, builtin_pack
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.kit.content import Editor, Palette, Sign
from tablee.kit.hexes import position
from tablee.kit.scene import Board
from tablee.kit.words import Words


def _round_its_centre(pack: Pack, words: Words, tile: str) -> Board:
    drawn = board_picture(pack, words, alone(tile), Chapter.key)
    places = board_of(replace(pack, layouts={"": alone(tile)}), "").places
    centres = {at: position(place) for at, place in places.items()}
    cells = (replace(cell, name="", x=centres[cell.id][0], y=centres[cell.id][1]) for cell in drawn.cells)
    return replace(drawn, cells=tuple(cells))


def _bare_tile(pack: Pack, words: Words, editor: Editor) -> Editor:
    tile = _round_its_centre(builtin_pack(), words, min(builtin_pack().tiles))
    (bastion,) = (each for each in tile.features if each.face.kind == "bastion")
    cells = (cell if cell.id in bastion.cells else replace(cell, terrain="plain") for cell in tile.cells)
    return replace(editor, board=replace(tile, cells=tuple(cells), features=(bastion,), edges=()))


def _tiles(pack: Pack, words: Words, editor: Editor) -> Editor:
    signs = (
        Sign(id, pack.look("tiles", id).name(words.language) or id, board=_round_its_centre(pack, words, id))
        for id in pack.tiles
    )
    return replace(editor, signs=tuple(signs))


PALETTES: dict[str, Palette] = {"tiles.city": _bare_tile, "layouts.tiles": _tiles}
