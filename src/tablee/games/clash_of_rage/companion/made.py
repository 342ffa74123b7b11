"""A made scenario has no page in the booklet, so its set-up sheet shows its map."""

from tablee.games.clash_of_rage.board import BUILDINGS, board_of
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.tables import HUBS
from tablee.kit.companion import Diagram, Spot, text
from tablee.kit.hexes import position


def map_diagram(game: Ledger) -> Diagram:
    """Each tile's id is on its centre."""
    layout = game.pack.setups[game.chapter].layout(len(game.seats))
    board = board_of(game.pack, layout)
    ids = {
        tile[0]: laid.tile for tile, laid in zip(board.tiles, game.pack.layouts[layout].tiles, strict=True)
    }

    def spot(at: str, ground: str) -> Spot:
        x, y = position(board.places[at])
        if ground == "plain":
            return Spot(at, x, y, text=ids.get(at, ""))
        kind = HUBS[game.chapter] if ground == "hub" else ground
        name = text(f"pack.field.{kind}" if kind in BUILDINGS else f"ground.{kind}")
        return Spot(
            at, x, y, kind="good" if kind in BUILDINGS else "zone", label=name, icon=icon("ground", kind)
        )

    return Diagram(text("keep.setup.board"), "hex", [spot(at, ground) for at, ground in board.ground.items()])
