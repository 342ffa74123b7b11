"""What the rules need in place of the real cards and figures, for as long as a chore lasts."""

from tablee.games.homm3.rules.board import GRID, TOWER, figures
from tablee.games.homm3.rules.walls import WALL_COLUMN
from tablee.games.homm3.state import OFF_BOARD, Heroes, SharedDeck, Unit
from tablee.kit.hexes import Hex
from tablee.kit.piles import new_pile

SOMEWHERE = GRID.named["I1"]
"""Between chores every figure shares this hex, and so touches none."""
STAGE = GRID.named["E2"]
"""Where a unit stands while others are placed around it."""
_DECK, _HAND = 20, 4


def hand_out_props(table: Heroes) -> None:
    """Each hero can draw, discard and sell an artifact, so the rules log when they must."""
    blank = next(id for id, card in table.pack.cards.items() if card.kind == "artifact")
    for player in table.players:
        if player.hero:
            player.deck, player.hand = new_pile("props", [blank] * _DECK), new_pile("props", [blank] * _HAND)


def clear_props(table: Heroes) -> None:
    for player in table.players:
        for pile in (player.deck, player.hand, player.offer, player.played, player.discard, player.removed):
            pile.clear()
    for unit in figures(table):
        unit.hex = SOMEWHERE
    table.decks = {}
    if table.adventure:
        table.adventure.deck, table.adventure.neutrals = SharedDeck(), {}
    if table.turn:
        table.turn.moved_from, table.turn.provoked = OFF_BOARD, ()


def stand(table: Heroes, unit: Unit, origin: Hex, distance: int) -> None:
    """So far from a hex, outside a town's walls, and if possible next to no other figure."""
    others = [other.hex for other in figures(table) if other is not unit and other.hex != origin]
    ring = [
        hex
        for hex in GRID.names
        if hex != TOWER and GRID.columns[hex] < WALL_COLUMN and GRID.distance(origin, hex) == distance
    ]
    unit.hex = min(ring, key=lambda hex: any(GRID.distance(hex, other) <= 1 for other in others))
