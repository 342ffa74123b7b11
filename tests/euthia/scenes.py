"""Reads the scene of an arranged position."""

from msgspec.structs import replace

from tablee.games.euthia.box import BOX
from tablee.games.euthia.hexes import anchor_of, axial
from tablee.games.euthia.pack import builtin_pack
from tests.conformance.scenes import SEAT_NAMES, check_scene
from tests.euthia.stage import PACK, Stage

_NAMED = replace(PACK, items={key: PACK.items[key] for key in builtin_pack().items})


def position(heroes="dral", **fields):
    """In Course Folle, whose rules stay out of the way until Behemoth appears."""
    return Stage(1, heroes, **fields)


def on_show(stage):
    """Without the tests' nameless weapons, and with the map cut to 3 each way, which is quicker to draw."""
    game = stage.game
    game.pack = _NAMED
    game.land = {
        place: each for place, each in game.land.items() if max(map(abs, axial(anchor_of(place)))) <= 3
    }
    stage.ask_again()
    return stage


def scene_of(table, seat=0):
    """In English, once it has met the client's needs in both languages."""
    for language in ("en", "fr"):
        check_scene(table.match, seat, language)
    return BOX.scene(table.match.view(seat), BOX.words("en", SEAT_NAMES))


def actions_on(table, thing):
    """Those that begin with a click on it, the best first."""
    return [action for action in scene_of(table).actions if action.picks[:1] == (thing,)]


def chains_to(table, thing):
    return [" ".join(action.choices) for action in actions_on(table, thing)]


def buttons(table, seat=0):
    return {action.label: action for action in scene_of(table, seat).actions if not action.picks}


def tokens(table, kind):
    """The faces of those on the map, by their hex."""
    features = scene_of(table).boards[0].features
    return {each.cells[0]: each.face for each in features if each.face.kind == kind}


def said(*parts):
    """The notes of faces or forecasts."""
    return " ".join(note.text for part in parts for note in part.notes)
