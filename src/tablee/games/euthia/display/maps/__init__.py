"""The standard map and the Dimension, as boards."""

from tablee.games.euthia.display.maps.cells import cells, seams
from tablee.games.euthia.display.maps.markers import markers
from tablee.games.euthia.display.maps.pieces import pieces
from tablee.games.euthia.display.maps.sites import sites
from tablee.games.euthia.hexes import Hex, is_abroad
from tablee.games.euthia.state import World
from tablee.kit.scene import Board, Piece
from tablee.kit.words import Words


def boards(game: World, words: Words, reader: int | None) -> tuple[Board, ...]:
    """The one where the acting hero stands comes first."""
    standing = list(pieces(game, words))
    home = [place for place in game.land if not is_abroad(place)]
    abroad = [place for place in game.land if is_abroad(place)]
    if not abroad:
        return (_board(game, words, reader, "", home, standing),)
    both = (
        _board(game, words, reader, "map", home, standing),
        _board(game, words, reader, "dimension", abroad, standing),
    )
    return both[::-1] if game.active and is_abroad(game.heroes[game.active.seat].hex) else both


def _board(
    game: World, words: Words, reader: int | None, name: str, hexes: list[Hex], standing: list[Piece]
) -> Board:
    drawn, abroad = cells(game, words, hexes), is_abroad(hexes[0])
    return Board(
        name or "map",
        "hex",
        drawn,
        (*sites(game, words, reader, drawn[: len(hexes)]), *markers(game, words, hexes)),
        tuple([piece for piece in standing if is_abroad(piece.cell) == abroad]),
        edges=seams(*hexes),
        title=words(f"hex.board.{name}") if name else "",
        grows=True,
    )
