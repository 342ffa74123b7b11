"""What the workshop paints on a tile, besides its sites."""

from msgspec.structs import replace

from tablee.games.euthia.display.gallery import board_of_tiles
from tablee.games.euthia.hexes import START_PORTAL
from tablee.games.euthia.pack import Pack, builtin_pack
from tablee.games.euthia.pack.base import Printed, Tile
from tablee.kit.content import Editor, Palette, Sign
from tablee.kit.scene import Board
from tablee.kit.words import Words

LEVELS = (1, 2, 3)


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


PALETTES: dict[str, Palette] = {"tiles.hexes": _hexes}
