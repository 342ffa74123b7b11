"""The battlefield as a diagram, with its zones and tokens."""

from collections.abc import Collection, Mapping

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.board import GRID, TOWER, ZONES
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.companion import Diagram, Spot, Talk, Text, text
from tablee.kit.hexes import Hex

HEXES = [hex for hex in GRID.names if hex != TOWER]


def battlefield(table: Heroes, lit: Collection[Hex] = (), units: Mapping[Hex, Unit] | None = None) -> Diagram:
    return Diagram(
        text("keep.tab.board"),
        "hex",
        [_spot(table, hex, hex in lit, (units or {}).get(hex)) for hex in HEXES],
    )


def _spot(table: Heroes, hex: Hex, is_lit: bool, unit: Unit | None) -> Spot:
    name, (x, y) = GRID.names[hex], GRID.centre(hex)
    if is_lit:
        return Spot(name, x, y, kind="lit", text=name)
    if unit:
        return Spot(
            name, x, y, kind="bad", label=text(f"unit.{unit.card}"), icon=icon("unit", unit.card, table.pack)
        )
    for obstacle in table.obstacles:
        if hex not in obstacle.hexes:
            continue
        if wall := table.pack.fortifications.get(obstacle.token):
            label, picture = text(f"fortification.{obstacle.token}"), icon("fortification", wall.kind)
        else:
            label, picture = text(f"obstacle.{obstacle.token}"), icon("obstacle", obstacle.token, table.pack)
        return Spot(
            name,
            x,
            y,
            kind="path" if hex in obstacle.open_to_defenders else "blocked",
            label=label,
            icon=picture,
        )
    return Spot(
        name, x, y, kind="zone" if (ZONES["left"] | ZONES["right"]) >> hex & 1 else "plain", text=name
    )


def tap_hex(
    table: Heroes, talk: Talk, question: Text, among: Collection[Hex], lit: Collection[Hex], rule: str
) -> Hex:
    return GRID.named[talk.spot(question, battlefield(table, lit), [GRID.names[hex] for hex in among], rule)]


def measure(table: Heroes, talk: Talk) -> int:
    start = tap_hex(table, talk, text("keep.board.from"), HEXES, (), "H-83")
    others = [hex for hex in HEXES if hex != start]
    return GRID.distance(start, tap_hex(table, talk, text("keep.board.to"), others, (start,), "H-83"))
