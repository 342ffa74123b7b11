"""The rows of a pack, each as it will look in play."""

from msgspec.structs import replace

from tablee.games.clash_of_rage.display import ground
from tablee.games.clash_of_rage.display.book_faces import scenario_face
from tablee.games.clash_of_rage.display.card_faces import clan_face, equipment_face, tactic_face, unit_face
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.signs import provenance, value_stats
from tablee.games.clash_of_rage.pack import PLAYERS, Layout, Pack, Placement, Setup
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.mode import new_sides
from tablee.games.clash_of_rage.scenarios import SCENARIOS
from tablee.games.clash_of_rage.scenarios.captive_hero import CaptiveHero
from tablee.games.clash_of_rage.state import POINTS_TO_WIN, Realm
from tablee.games.clash_of_rage.tables import LAYOUTS, TILES
from tablee.kit.content import Painter, Picture, Table, per_pack
from tablee.kit.scene import Board, Face
from tablee.kit.words import Words


@per_pack
def _places(pack: Pack) -> dict[str, tuple[str, int]]:
    """The side and the type of each unit."""
    sides = {**pack.clans, "": pack.elves}
    return {unit: (clan, kind) for clan, side in sides.items() for kind, unit in enumerate(side.units)}


def _unit(pack: Pack, words: Words, id: str) -> Face:
    if id in _places(pack):
        return unit_face(pack, words, *_places(pack)[id], pack.units[id])
    stats = value_stats(pack, words, pack.units[id])
    return Face(words(f"unit.{id}", n=1), icon("unit", id, pack), "plain", words("gallery.idle"), stats)


def _tactic(pack: Pack, words: Words, id: str) -> Picture:
    first, *others = (
        replace(tactic_face(pack, words, clan, id), subtitle=words(f"clan.{clan}"))
        for clan in pack.tactics[id].initiative
    )
    return Picture(first, others=tuple(others))


def alone(tile: str) -> Layout:
    return Layout((Placement(tile, (0, 0), 0),))


def board_picture(pack: Pack, words: Words, layout: Layout, chapter: str) -> Board:
    setup = Setup(layouts=("", "", ""), elves={}, turn_limit=1)
    game = Realm(new_sides(min(PLAYERS)), chapter)
    game.pack, game.scenario = replace(pack, layouts={"": layout}, setups={chapter: setup}), SCENARIOS[0]
    return ground.board(game, words)


def _land(pack: Pack, words: Words, table: Table, id: str, layout: Layout) -> Picture:
    look = pack.look(table.id, id)
    face = Face(
        look.name(words.language) or id,
        look.picture or icon("ground", "city"),
        "scenario",
        notes=table.own_notes(pack, words.language, id),
        footnotes=provenance(pack, words, table, id, "map", "C-1"),
    )
    return Picture(
        face, board_picture(pack, words, layout, Chapter.key if layout.hub is None else CaptiveHero.key)
    )


def _setup(pack: Pack, words: Words, id: str) -> Picture:
    chapter, setup = pack.base_of(id), pack.setups[id]
    face = scenario_face(
        replace(pack, setups={chapter: setup}), words, chapter, POINTS_TO_WIN, in_campaign=False
    )
    board = board_picture(pack, words, pack.layouts[setup.layout(max(PLAYERS))], chapter)
    return Picture(replace(face, title=words(f"scenario.{id}")), board)


PICTURES: dict[str, Painter] = {
    "units": _unit,
    "clans": clan_face,
    "elves": clan_face,
    "tactics": _tactic,
    "equipment": lambda pack, words, id: equipment_face(
        pack, words, id, for_sale=not pack.equipment[id].legendary
    ),
    "tiles": lambda pack, words, id: _land(pack, words, TILES, id, alone(id)),
    "layouts": lambda pack, words, id: _land(pack, words, LAYOUTS, id, pack.layouts[id]),
    "setups": _setup,
}
