"""The battlefield that the workshop draws on, and the obstacles that it lays there."""

from msgspec.structs import replace

from tablee.games.homm3.display.faces.obstacles import obstacle_face
from tablee.games.homm3.display.gallery import battlefield
from tablee.games.homm3.pack import Pack
from tablee.kit.content import Editor, Palette, Sign
from tablee.kit.scene import Board, Cell, Feature
from tablee.kit.words import Words


def _obstacle(pack: Pack, words: Words, id: str) -> Sign:
    face = obstacle_face(pack, words, id)
    cells = tuple(Cell(str(n), "", x, y, "grass") for n, (x, y) in enumerate(face.footprint))
    whole = Feature(id, tuple(cell.id for cell in cells), face)
    return Sign(id, face.title, board=Board(id, "hex", cells, (whole,)))


def _obstacles(pack: Pack, words: Words, editor: Editor) -> Editor:
    return replace(
        editor, signs=tuple(_obstacle(pack, words, id) for id in pack.obstacles), board=battlefield()
    )


PALETTES: dict[str, Palette] = {
    "layouts.tokens": _obstacles,
    "fortifications.hexes": lambda pack, words, editor: replace(editor, board=battlefield()),
}
