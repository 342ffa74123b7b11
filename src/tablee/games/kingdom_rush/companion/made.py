"""A made scenario has no page in the booklet, so its set-up sheet shows its map and its stacks."""

from tablee.games.kingdom_rush.board import signs_of
from tablee.games.kingdom_rush.companion.notebook import Chronicle
from tablee.games.kingdom_rush.display.foe_faces import back_name
from tablee.games.kingdom_rush.tables import MAP_SIGNS
from tablee.kit.companion import Diagram, Grid, Spot, Wording, text
from tablee.kit.squares import label, square

_SIGNS = {each.sign: each for each in MAP_SIGNS}
_ARROWS = "↑→↓←"


def map_diagram(game: Chronicle) -> Diagram:
    drawing = game.pack.maps[game.setup.map]
    signs, dealt = signs_of(drawing), "abcdefgh"[: game.pack.teams[game.players].sites]

    def spot(x: int, y: int) -> Spot:
        id, sign = label(x, y), _SIGNS[signs[square(x, y)]]
        if sign.heading is not None and (x, y) in drawing.start:
            rank = drawing.start.index((x, y)) + 1
            return Spot(
                id, x, y, kind="lit", text=f"{_ARROWS[sign.heading]}{rank}", label=text("gallery.start")
            )
        if sign.heading is not None:
            return Spot(id, x, y, kind="path", text=_ARROWS[sign.heading], label=text(sign.label))
        if sign.kind == "grass" or (sign.kind == "site" and sign.sign not in dealt):
            return Spot(id, x, y)
        seat = dealt.index(sign.sign) % game.players if sign.kind == "site" else None
        return Spot(
            id,
            x,
            y,
            kind="zone" if sign.icon else "good",
            text=sign.sign,
            label=text(sign.label),
            icon=sign.icon,
            seat=seat,
        )

    spots = [spot(x, y) for y, row in enumerate(drawing.rows) for x in range(len(row.split()))]
    return Diagram(text("keep.sheet.map"), "square", spots)


def stacks_grid(game: Chronicle) -> Grid:
    def spread(backs: str) -> Wording:
        return lambda words: " · ".join(back_name(words, back) for back in backs.split())

    setup = game.setup
    rows: list[list[Wording]] = [[text("pack.field.start"), spread(setup.start)]]
    rows += ([text("face.spawn", n=stack.tokens), spread(stack.cards)] for stack in setup.stacks)
    return Grid([text("keep.stack"), text("keep.from_the_top")], rows, "K-53")
