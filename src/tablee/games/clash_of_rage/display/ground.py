"""The map: territories, buildings, tokens and what lies between them."""

from collections.abc import Iterable, Iterator
from math import sqrt

from msgspec.structs import replace

from tablee.games.clash_of_rage.board import Territory, board_of
from tablee.games.clash_of_rage.display.book_faces import numbers
from tablee.games.clash_of_rage.display.icons import icon, stat
from tablee.games.clash_of_rage.display.names import seat_running, terrain
from tablee.games.clash_of_rage.display.signs import provenance
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import controllers
from tablee.games.clash_of_rage.rules.routes import CRACK_COST
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.tables import LAYOUTS
from tablee.games.clash_of_rage.troops import SQUADS
from tablee.kit.hexes import position
from tablee.kit.memory import remembered
from tablee.kit.scene import Board, Cell, Edge, Face, Feature, Note, Piece
from tablee.kit.words import Words, capital

RULES = {
    "city": "C-13",
    "forge": "C-19",
    "stone": "C-14",
    "bastion": "C-3",
    "prison": "C-45",
    "factory": "C-50",
    "capital": "C-76",
    "portal": "C-48",
    "own_portal": "C-49",
    "rift": "C-73",
    "quake": "C-60",
    "prisoner": "C-45",
    "boulder": "C-2",
    "crack": "C-59",
}


def cells(game: Realm, words: Words) -> Iterator[Cell]:
    holders = controllers(game) | {game.sides[seat].bastion: seat for seat in game.seats}
    for cell in _bare_cells(game.pack, words, game.rules, game.chapter, game.layout, len(game.seats)):
        yield replace(cell, seat=seat_running(game, holders[cell.id])) if cell.id in holders else cell


def features(game: Realm, words: Words) -> Iterator[Feature]:
    yield from _buildings(game.pack, words, game.rules, game.chapter, game.layout, len(game.seats))
    tokens: list[tuple[str, Territory, int | None]] = [
        *(("portal", at, None) for at in game.portals),
        *(("rift", at, None) for at in game.rifts),
        *(("own_portal", at, seat) for seat, at in game.own_portals.items()),
        *(("quake", at, seat) for seat, at in game.quakes.items()),
        *([("prisoner", game.prisoner, None)] if game.prisoner else []),
    ]
    for kind, at, owner in tokens:
        note = Note(words(f"ground.{kind}.text", **numbers(game.pack, game.rules)), rule=RULES[kind])
        subtitle = "" if owner is None else words("side.seat", seat=owner)
        face = Face(words(f"ground.{kind}"), icon("ground", kind), kind, subtitle, notes=(note,))
        yield Feature(f"{kind}/{at}", (at,), face, token=True)


def board(game: Realm, words: Words, pieces: Iterable[Piece] = ()) -> Board:
    return Board(
        id="map",
        shape="hex",
        cells=tuple(cells(game, words)),
        features=tuple(features(game, words)),
        pieces=tuple(pieces),
        edges=edges(game.pack, words, game.layout, game.rules.has_cracks),
    )


def _terrains(pack: Pack, rules: Chapter, chapter: str, layout: str, players: int) -> dict[Territory, str]:
    grounds = board_of(pack, layout).ground
    shown = (at for at, ground in grounds.items() if ground != "bastion" or rules.has_bastions)
    return {at: terrain(pack, chapter, players, at) for at in shown}


@remembered
def _bare_cells(
    pack: Pack, words: Words, rules: Chapter, chapter: str, layout: str, players: int
) -> tuple[Cell, ...]:
    kinds, places = _terrains(pack, rules, chapter, layout, players), board_of(pack, layout).places
    centres = {at: position(places[at]) for at in kinds}
    left, top = (min(centre[axis] for centre in centres.values()) for axis in (0, 1))
    return tuple(
        Cell(
            at, capital(words(f"place.{kinds[at]}", at=at)), x - left + 0.5, y - top + 1 / sqrt(3), kinds[at]
        )
        for at, (x, y) in centres.items()
    )


@remembered
def _buildings(
    pack: Pack, words: Words, rules: Chapter, chapter: str, layout: str, players: int
) -> tuple[Feature, ...]:
    return tuple(
        Feature(f"building/{at}", (at,), _building(pack, words, rules, layout, at, kind))
        for at, kind in _terrains(pack, rules, chapter, layout, players).items()
        if kind != "plain"
    )


def _building(pack: Pack, words: Words, rules: Chapter, layout: str, at: Territory, kind: str) -> Face:
    unit = SQUADS[board_of(pack, layout).stones[at]] if kind == "stone" else ""
    prices = pack.figures.forging_prices
    facts = numbers(pack, rules) | {
        "type": unit,
        "first": prices[0],
        "last": prices[-1],
        "forges": len(prices),
    }
    key = "forge.cold" if kind == "forge" and not rules.allows_forging else kind
    notes = [Note(words(f"ground.{key}.text", **facts), rule=RULES[kind])]
    extras = {
        "points": rules.scoring == kind,
        "gold": kind == "forge" and rules.forge_gold,
        "crystals": kind == "forge" and rules.forge_crystals,
        "units": kind == "stone" and rules.extra_stone_units,
    }
    notes += [Note(words(f"yield.{name}", n=int(n)), rule=rules.rule) for name, n in extras.items() if n]
    return Face(
        words(f"ground.{kind}", type=unit),
        icon("ground", kind),
        kind,
        at,
        (stat(words, "stone", unit, "C-14"),) if unit else (),
        tuple(notes),
        provenance(pack, words, LAYOUTS, layout, "map", "C-1"),
    )


@remembered
def edges(pack: Pack, words: Words, layout: str, has_cracks: bool) -> tuple[Edge, ...]:
    def face(kind: str) -> Face:
        note = Note(words(f"ground.{kind}.text", crack=CRACK_COST), rule=RULES[kind])
        return Face(words(f"ground.{kind}"), icon("ground", kind), kind, notes=(note,))

    board = board_of(pack, layout)
    borders = [
        (a, b) for a, around in board.adjacent.items() for b in around if a < b and board.crosses_tiles(a, b)
    ]
    return (
        *(Edge(pair, "crack", face("crack")) if has_cracks else Edge(pair, "seam") for pair in borders),
        *(Edge(pair, "boulder", face("boulder")) for pair in board.boulders),
    )
