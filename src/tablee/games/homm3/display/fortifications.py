"""A besieged town's walls and gate, standing or fallen."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.homm3.display.faces.towns import fortification_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.board import GRID, TOWER, on_board
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.state import DEFENDER, Heroes
from tablee.kit.scene import Cell, Face, Feature, Note
from tablee.kit.words import Words

TOWER_GAP = 1.4
"""In cells from the last column: off the board, yet costing a phone little room."""


def is_walled(game: Heroes) -> bool:
    """A Citadel gives the walls and the tower together, and a fallen tower stays among the units."""
    return any(unit.card == ARROW_TOWER for unit in game.units)


def town_cells(game: Heroes, field: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """The battlefield with the defender's zone paved, and the tower's place beyond it."""
    paved = (replace(cell, terrain="courtyard") if cell.seat == DEFENDER else cell for cell in field)
    terrain = "keep" if any(unit.hex == TOWER for unit in on_board(game)) else "fallen_keep"
    x, y = max(cell.x for cell in field) + TOWER_GAP, round(GRID.centre(TOWER)[1], 3)
    return (*paved, Cell(GRID.names[TOWER], "", x, y, terrain))


def fortifications(game: Heroes, words: Words) -> Iterator[Feature]:
    standing = {obstacle.token for obstacle in game.obstacles}
    for id, token in game.pack.fortifications.items():
        if id in standing:
            face = fortification_face(game.pack, words, id)
            yield Feature(id, token.hexes, face, seat=DEFENDER, passage=token.open_to_defenders)
        else:
            yield Feature(id, token.hexes, _rubble_face(words))


def _rubble_face(words: Words) -> Face:
    note = Note(words("siege.rubble.text"), rule="H-100")
    return Face(words("siege.rubble"), icon("sign", "obstacle"), "rubble", notes=(note,))
