"""Reads the scene of an arranged position."""

from tablee.games.euthia.box import BOX
from tests.conformance.scenes import SEAT_NAMES, check_scene
from tests.euthia.stage import Stage


def position(heroes="dral", **fields):
    """In Course Folle, whose rules stay out of the way until Behemoth appears."""
    return Stage(1, heroes, **fields)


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


def said(*parts):
    """The notes of faces or forecasts."""
    return " ".join(note.text for part in parts for note in part.notes)
