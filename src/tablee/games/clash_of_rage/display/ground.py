"""The map: territories, buildings, tokens and what lies between them."""

from collections.abc import Iterable, Iterator
from math import sqrt

from tablee.games.clash_of_rage.board import Territory, board_of
from tablee.games.clash_of_rage.display.book_faces import numbers
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.names import place_name, seat_running, terrain
from tablee.games.clash_of_rage.display.signs import provenance, stat
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import controller
from tablee.games.clash_of_rage.rules.routes import CRACK_COST
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.tables import LAYOUTS
from tablee.games.clash_of_rage.troops import SQUADS
from tablee.kit.cards import remembered
from tablee.kit.hexes import position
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


def _territories(game: Realm) -> list[Territory]:
    return [at for at, ground in game.board.ground.items() if ground != "bastion" or game.rules.has_bastions]


def cells(game: Realm, words: Words) -> Iterator[Cell]:
    centres = {at: position(game.board.places[at]) for at in _territories(game)}
    left, top = (min(centre[axis] for centre in centres.values()) for axis in (0, 1))
    homes = {game.sides[seat].bastion: seat for seat in game.seats}
    for at, (x, y) in centres.items():
        holder = homes.get(at, controller(game, at))
        seat = None if holder is None else seat_running(game, holder)
        name = capital(place_name(game, words, at))
        yield Cell(at, name, x - left + 0.5, y - top + 1 / sqrt(3), terrain(game, at), seat)


def features(game: Realm, words: Words) -> Iterator[Feature]:
    for at in _territories(game):
        if (kind := terrain(game, at)) != "plain":
            unit = SQUADS[game.board.stones[at]] if kind == "stone" else ""
            yield Feature(
                f"building/{at}", (at,), _building(game.pack, words, game.rules, game.layout, at, kind, unit)
            )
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


@remembered
def _building(
    pack: Pack, words: Words, rules: Chapter, layout: str, at: Territory, kind: str, unit: str
) -> Face:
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
