"""What the workshop paints on a tile, and lays in the Dimension."""

from msgspec.structs import replace

from tablee.games.euthia.display.gallery import board_of_tiles
from tablee.games.euthia.hexes import START_PORTAL, anchor_of, tile_of
from tablee.games.euthia.pack import Pack, builtin_pack
from tablee.games.euthia.pack.base import Printed, Tile
from tablee.kit.content import Editor, Palette, Sign
from tablee.kit.hexes import position
from tablee.kit.scene import Board, Cell
from tablee.kit.words import Words

LEVELS = (1, 2, 3)
PLAYERS = (1, 2, 3, 4)
ROOM = 12
"""Offered round the first tile of the Dimension, in hexes."""
_FIRST = f"d{START_PORTAL}"


def _guard(words: Words, level: int, *, is_minion: bool) -> Sign:
    """It is drawn from the built-in decks, which are never empty."""
    tile = Tile(
        group="ordinary", chapter=1, hexes=(Printed(monster=level, minion=is_minion), Printed(), Printed())
    )
    drawn = board_of_tiles(replace(builtin_pack(), tiles={"": tile}), words, {START_PORTAL: ""})
    top = replace(next(cell for cell in drawn.cells if cell.id == START_PORTAL), terrain="meadow")
    return Sign(
        str(level),
        words(f"pack.sign.{'minion' if is_minion else 'monster'}"),
        text=str(level),
        fields={"monster": level, "minion": is_minion},
        board=Board("", "hex", (top,), pieces=drawn.pieces),
    )


def _hexes(pack: Pack, words: Words, editor: Editor) -> Editor:
    sites = (replace(sign, fields={"site": sign.sign}) for sign in editor.signs)
    guards = (_guard(words, level, is_minion=is_minion) for is_minion in (False, True) for level in LEVELS)
    return replace(editor, signs=(*sites, *guards))


def _tile(pack: Pack, words: Words, id: str) -> Sign:
    bare = replace(pack.tiles[id], hexes=tuple(Printed(site=each.site) for each in pack.tiles[id].hexes))
    drawn = board_of_tiles(replace(builtin_pack(), tiles={id: bare}), words, {_FIRST: id})
    return Sign(id, id, fields={"tile": id}, board=drawn)


def _places(pack: Pack, words: Words, editor: Editor) -> Editor:
    steps = range(-ROOM, ROOM + 1)
    field = {
        at: Cell(at, anchor_of(at), *position((q, r)), "arcane")
        for r in steps
        for q in steps
        if (at := f"d{q},{r}")
    }
    unknown = Board("", "hex", tuple(field[at] for at in tile_of(_FIRST)))
    label, help = words("pack.sign.random"), words("pack.sign.random.help")
    at_random = (
        Sign(f"{n}+", label, help=help, text=f"{n}+", fields={"tile": "", "players": n}, board=unknown)
        for n in PLAYERS
    )
    placed = (
        _tile(pack, words, id)
        for id, tile in pack.tiles.items()
        if tile.group == "dimension" and tile.chapter >= 3 and tile.centre in ("arcane_portal", "brasath")
    )
    return replace(editor, signs=(*at_random, *placed), board=Board("", "hex", tuple(field.values())))


PALETTES: dict[str, Palette] = {"tiles.hexes": _hexes, "dimension.places": _places}
