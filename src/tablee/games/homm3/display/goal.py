"""How each way to play is won."""

from collections.abc import Iterator

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.state import ATTACKER, DEFENDER, Heroes
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words


def goal_face(game: Heroes, words: Words) -> Face:
    return Face(words("goal.title"), icon("sign", "goal"), "", notes=tuple(_notes(game, words)))


def _notes(game: Heroes, words: Words) -> Iterator[Note]:
    if game.adventure and game.is_adventuring:
        yield Note(words("goal.adventure", last=game.adventure.last_round), rule="H-49")
        yield Note(words("goal.no_army"), rule="H-50")
        return
    yield Note(words("goal.combat"), rule="H-49")
    if game.players[DEFENDER].is_neutral:
        yield Note(words("goal.retreat"), rule="H-97")
    elif game.scenario.may_surrender(ATTACKER):
        yield Note(words("goal.surrender"), rule="H-94")
